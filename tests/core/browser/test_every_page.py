"""Each kind of page passes axe, fits 320 px, and says nothing in the console."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from laddersite.core.sheet_link import pack_sheet
from tests.clues.test_setter import FORMAT_1 as CLUE_LADDER
from tests.teach.browser.test_teach import SHEET

LONG = "start=blistering&end=cluttering"
PAGES = {
    "home": "/",
    "error": "/?start=cold&end=h0t&avoid=c?t",
    "own form": "/?own=1",
    "result": "/?start=head&end=tail",
    "map": "/?start=black&end=white&avoid=clack",
    "pages": "/?start=bread&end=comma&page=2",
    "52 steps": "/?start=atlases&end=cabaret",
    "ten letters": f"/?{LONG}",
    "own list": "/?start=кот&end=кум&words=ком,кит",
    "own table": "/?start=cara&end=mare&words=palabra,inglés%0Acasa,house%0Acuidado,care",
    "moves": "/?start=horse&end=zebra&moves=resize,anagram",
    "fill in": "/?start=head&end=tail&pattern=,t???,,&via=tall",
    "no fit": "/?start=cold&end=warm&steps=3",
    "nudge": "/?start=cold&end=warm&nudge=1",
    "order": "/order/?words=pork,cord,park,cork,part,port",
    "no order": "/order/?words=pork,cord,cork,lamb",
    "no ladder": "/?start=judo&end=cold",
    "none clean": "/?start=shot&end=whit",
    "word": "/word/blistering/",
    "unlisted word": "/word/crit/",
    "choose": "/play/",
    "impossible": "/play/new?list=cvc&length=5",
    "no puzzle": "/play/?start=zebra&end=horse",
    "daily": "/daily/2026-12-25/?hint=4&reveal=1",
    "bad rung": f"/play/?{LONG}&guess=blxstering",
    "solved": "/play/?start=cat&end=dog&rungs=bat,bag,bog",
    "play with moves": "/play/?start=walk&end=run&list=easy&moves=resize&rungs=talk&hint=2",
    "play a sheet": f"/play/?sheet={pack_sheet(SHEET)}&ladder=2&clues=1&mark=1&bank=1",
    "puzzle to share": "/play/?start=cat&end=dog&share=1",
    "embedded puzzle": "/play/?start=cat&end=dog&embed=1",
    "record": "/play/record/",
    "collection": "/play/?theme=carroll",
    "archive": "/daily/archive/",
    "clue ladder": "/clues/2027-01-05/?beat=0-161",
    "clue archive": "/clues/archive/",
    "clue setter": "/clues/make/?start=cold&end=h0t",
    **{
        f"clue {view}": f"/clues/{view}/?puzzle={CLUE_LADDER}" for view in ("make", "play", "print")
    },
    "projector": f"/present/?{LONG}&shown=1",
    "long projector": "/present/?start=atlases&end=cabaret",
    "maker": "/teach/",
    "guide": "/teach/guide/",
    "teacher": f"/teach/?sheet={pack_sheet(SHEET)}&clues=1",
    "sheet": f"/worksheet/?sheet={pack_sheet(SHEET)}&clues=1&mark=1&bank=1&qr=1",
    "key": f"/worksheet/?sheet={pack_sheet(SHEET)}&key=1",
    "class": f"/class/?sheet={pack_sheet(SHEET)}&clues=1",
    "sheet projector": f"/present/?sheet={pack_sheet(SHEET)}&ladder=2&clues=1&bank=1",
    "books": "/books/",
    "book": "/books/7/",
    "week": "/books/9/12/",
    "book’s key": "/books/9/print/?part=key",
    "chain form": "/chain/",
    "chains": "/chain/?lesson=ufli-54&count=5",
    "wrong chain": "/chain/?words=sip,ship,slip&check=1",
    **{
        f"chain {view}": f"/chain/{view}/?words=sip,ship,shape;cat,cap"
        for view in ("present", "sheet", "cards", "script")
    },
    "api": "/api/",
    "credits": "/credits/",
    "offline": "/offline/",
    "offline result": f"/offline/#{LONG}&avoid=glistering",
    "offline error": "/offline/#start=cold&end=hot",
    "offline no ladder": "/offline/#start=judo&end=cold",
    "400": "/worksheet/?sheet=x",
    "404": "/nowhere",
}
EVERY_RULE = {"rules": {"target-size": {"enabled": True}}, "resultTypes": ["violations"]}


@pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 1280)])
@pytest.mark.parametrize("name", PAGES)
def test_page(new_page, name, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 640})
    page.goto(PAGES[name])
    if "offline" in name:
        expect(page.locator("#status")).to_contain_text("Saved")
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    results = Axe().run(page, options=EVERY_RULE)
    assert not results.violations_count, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_reduced_motion_and_forced_colours(new_page):
    page = new_page(reduced_motion="reduce", forced_colors="active")
    page.goto("/present/?start=cat&end=dog")
    page.keyboard.press("Space")
    mark = page.locator(".arrived mark")
    expect(mark).to_have_css("animation-name", "none")
    plain = page.locator(".arrived b").first.evaluate("b => getComputedStyle(b).backgroundColor")
    expect(mark).not_to_have_css("background-color", plain)
    expect(mark).to_have_css("text-decoration-line", "underline")
