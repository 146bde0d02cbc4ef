"""/word/cold/: one word, and where it leads."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from laddersite.forms.base import LIST_LABELS
from solver import lexicon
from solver.lexicons import is_offensive, is_rare
from solver.meanings import meanings
from solver.profile import profile


@require_safe
def word(request: HttpRequest, text: str) -> HttpResponse:
    try:
        word = lexicon("all").read(text)
    except ValueError:
        raise Http404 from None
    if word != text:
        return redirect(f"/word/{word}/", permanent=True)
    lists = [label for name, label in LIST_LABELS.items() if word in lexicon(name)]
    context = {
        "word": word,
        "lists": lists,
        "meaning": meanings().get(word),
        "is_rare": is_rare(word),
        "is_offensive": is_offensive(word),
        "profile": profile(word),
    }
    return render(request, "word.html", context, status=200 if lists else 404)
