"""/api/ladder: the result page's question, answered as JSON."""

from itertools import islice

from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_http_methods

from laddersite.forms.question import QuestionForm, page_count
from laddersite.limits import PAGE_SIZE
from laddersite.links import read_params


@require_http_methods(["GET", "HEAD", "POST"])
def ladder(request: HttpRequest) -> JsonResponse:
    form = QuestionForm(read_params(request), request.FILES.get("file"))
    if not (found := form.answer()):
        return JsonResponse({"errors": form.problems()}, status=400)
    page = form.question.page
    return JsonResponse(
        {
            "start": found.start,
            "end": found.end,
            "steps": found.steps,
            "count": found.count,
            "page": page,
            "pages": page_count(found),
            "unlisted": found.unlisted,
            "reachable": found.reachable,
            "ladders": list(islice(found.ladders((page - 1) * PAGE_SIZE), PAGE_SIZE)),
        }
    )
