"""The page in a real browser, as an editor uses it."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from subjectivity.service.access import Allowed
from support.command import wait_for
from support.service import serving

DESKTOP, PHONE = {"width": 1280, "height": 600}, {"width": 390, "height": 664}
both_widths = pytest.mark.parametrize(
    "page", [DESKTOP, PHONE], ids=["desk", "phone"], indirect=True
)

TEXT = "The vote is on Monday. It should be put off. What a farce, he said 😡"
LONG = "\n\n".join(f"The council met on day {n} and went on to the next item." for n in range(40))
MARKUP = "They typed <img src=x onerror=alert(1)> into the form."
GET_ROUTE = "/predict_subjectivity?sentence=A"


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("google-chrome")
    if not chromium:
        pytest.skip("needs Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def service():
    with serving() as service:
        yield service


@pytest.fixture
def page(request, browser, service):
    """Every test also checks that nothing fails, and that nothing comes from elsewhere."""
    viewport = getattr(request, "param", DESKTOP)
    with browser.new_context(viewport=viewport, has_touch=viewport == PHONE) as context:
        page, requested, problems = context.new_page(), [], []
        page.on("request", lambda request: requested.append(request.url))
        for event in ("pageerror", "dialog"):
            page.on(event, lambda problem: problems.append(problem))
        page.goto(service.url)
        yield page
        assert not problems
        assert all(url.removeprefix("blob:").startswith(service.url) for url in requested)


def submit(page, text):
    page.get_by_role("textbox").fill(text)
    page.get_by_role("button", name="Find the opinion").click()


def analyse(page, text):
    submit(page, text)
    expect(page.locator("#article")).to_be_visible()
    return page.locator(".sentence")


def set_threshold(page, value):
    page.get_by_role("slider").fill(str(value))


def style(locator, name):
    return locator.evaluate_all(f"all => all.map(node => getComputedStyle(node).{name})")


def drop(page, *files):
    transfer = page.evaluate_handle(
        """files => {
            const transfer = new DataTransfer();
            for (const [name, text] of files) transfer.items.add(new File([text], name));
            return transfer;
        }""",
        files,
    )
    page.locator("h1").dispatch_event("drop", {"dataTransfer": transfer})


@both_widths
def test_shading_count_and_share_follow_the_threshold(page):
    sentences = analyse(page, TEXT)
    for threshold, count, share in [(0.5, 2, "67%"), (0.7, 1, "33%"), (1, 0, "0%"), (0, 3, "100%")]:
        set_threshold(page, threshold)
        shades = set(style(sentences, "backgroundColor")) - {"rgba(0, 0, 0, 0)"}
        assert len(shades) == count
        expect(page.locator("#count")).to_have_text(f"{count} of 3 sentences")
        expect(page.locator("#share")).to_have_text(share)
        assert page.locator("#gauge").evaluate("gauge => gauge.value") == count / 3
    page.get_by_role("button", name="Reset").click()
    expect(page.locator("#share")).to_have_text("67%")


def test_an_old_result_never_passes_for_a_current_one(page, service):
    analyse(page, TEXT)
    result, status, box = page.locator("#result"), page.locator("#status"), page.locator("#text")
    box.press("x")
    expect(status).to_contain_text("out of date")
    expect(result).to_have_css("opacity", "0.35")
    box.press("Backspace")
    expect(result).to_have_css("opacity", "1")

    for text, message in [("a" * 20_001, "over 20,000 characters"), (" ", "no sentence")]:
        submit(page, text)
        expect(status).to_contain_text(message)
        expect(result).to_be_hidden()

    service.model.running.clear()
    submit(page, TEXT)
    wait_for(service.waiting)
    box.press("x")
    wait_for(lambda: not service.waiting(), 10)  # the answer to the older text is given up
    expect(result).to_be_hidden()


@both_widths
def test_a_chosen_sentence_and_the_panel_are_in_view(page):
    sentences = analyse(page, f"{LONG} {'x' * 200}")
    for number in (0, 20, 39):
        sentence = sentences.nth(number)
        sentence.evaluate("node => node.scrollIntoView({block: 'end'})")
        sentence.tap() if page.viewport_size == PHONE else sentence.click()
        expect(page.locator("#words .word").nth(5)).to_have_text(str(number))
        for part in ("#words", "#legend", "#share", "#threshold"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        expect(sentence).to_be_in_viewport(ratio=0.99)
        own, panel = sentence.bounding_box(), page.locator("#panel").bounding_box()
        assert own["y"] + own["height"] <= panel["y"] or own["x"] + own["width"] <= panel["x"]
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def test_each_paragraph_runs_the_way_of_its_main_script(page):
    arabic = "BBC قالت إن القرار نهائي. هل هذا معقول؟"
    page.get_by_role("textbox").fill(arabic)
    expect(page.get_by_role("textbox")).to_have_css("direction", "rtl")
    sentences = analyse(page, f"😀 What a farce!\n\n{arabic}\n\n* * *\n\nمصر is the name of Egypt.")
    assert style(page.locator("#article p"), "direction") == ["ltr", "rtl", "ltr", "ltr"]
    expect(sentences.nth(2)).to_have_text("هل هذا معقول؟")
    assert sentences.nth(2).bounding_box()["x"] < sentences.nth(1).bounding_box()["x"]
    sentences.nth(1).click()
    expect(page.locator("#words p")).to_have_css("direction", "rtl")


def test_html_source_is_a_page_and_a_named_tag_is_text(page):
    sentences = analyse(page, f"<html><script>go()</script><article><p>{TEXT}</p></article></html>")
    expect(page.locator("#article")).to_have_text(TEXT)
    expect(page.locator("#status")).to_contain_text("web page")
    analyse(page, MARKUP)
    expect(sentences).to_have_text([MARKUP])
    sentences.click()
    expect(page.locator("#words")).to_have_text(MARKUP)
    assert page.locator("img").count() == 0


def test_a_stopped_service_is_explained(page, service):
    sentences = analyse(page, TEXT)
    service.stop()
    sentences.first.click()
    expect(page.locator("#words")).to_contain_text("cannot be reached")
    submit(page, TEXT)
    expect(page.locator("#status")).to_contain_text("Check that “subjectivity serve” is running")
    expect(page.locator("#result")).to_be_hidden()


def test_a_proxy_s_error_page_is_explained(page):
    page.route("**/article", lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"))
    submit(page, TEXT)
    expect(page.locator("#status")).to_contain_text("failed, with status 502. Try again")


def test_a_slow_service_is_waited_for_and_a_stalled_one_is_not(page, service):
    page.clock.install()
    status = page.locator("#status")
    service.model.running.clear()
    submit(page, TEXT)
    for _ in range(4):
        with page.expect_response("**/health"):
            page.clock.run_for(3_100)
    expect(status).to_contain_text("taking a while")
    page.get_by_role("button", name="Stop").click()
    expect(status).to_have_text("Stopped.")
    wait_for(lambda: not service.waiting(), 10)

    page.route("**/health", lambda route: None)  # never answered
    submit(page, TEXT)
    page.clock.run_for(12_000)
    expect(status).to_contain_text("stopped answering. Restart")


def test_the_keyboard_alone(page):
    page.keyboard.press("Tab")
    page.keyboard.insert_text(f"{TEXT}\n\n{LONG}")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#article")).to_be_visible()
    stops = []
    while "sentence" not in stops:
        page.keyboard.press("Tab")
        stops.append(page.evaluate("document.activeElement.id || document.activeElement.className"))
    assert "threshold" in stops
    page.set_viewport_size({"width": 1280, "height": 900})
    page.evaluate("scrollTo(0, 0)")
    for key, word in [("Space", "vote"), ("Enter", "should")]:
        page.keyboard.press(key)
        expect(page.locator("#words")).to_contain_text(word)
        page.keyboard.press("Tab")
    assert page.evaluate("scrollY") == 0


def test_words_have_a_legend_and_an_emoji_has_a_weight(page):
    analyse(page, TEXT).last.click()
    expect(page.locator("#words .decisive")).to_have_text(["farce", "😡"])
    expect(page.locator("#words .towards-obj")).to_have_text(["said"])
    for meaning in ("Orange pushes", "Blue pushes", "Bold did"):
        expect(page.get_by_text(meaning)).to_be_visible()
    set_threshold(page, 1)
    expect(page.locator("#words .decisive")).to_have_text(["said"])


@both_widths
def test_a_file_goes_in_and_results_come_out(page):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").press("Enter")
    markdown = TEXT.replace("Monday", "**Monday**").encode()
    chooser.value.set_files({"name": "vote.md", "mimeType": "text/plain", "buffer": markdown})
    expect(page.locator("#article")).to_have_text(TEXT)
    set_threshold(page, 0.7)

    def download(button):
        with page.expect_download() as started:
            page.get_by_role("button", name=button).click()
        return started.value.suggested_filename, started.value.path().read_text("utf-8-sig")

    name, table = download("CSV")
    assert (name, table.count("OBJ"), table.count("SUBJ")) == ("vote-opinion.csv", 2, 1)
    name, shaded = download("Shaded article")
    assert name == "vote-opinion.html"
    assert all(part in shaded for part in ("vote.md", "33%", "lexicon &lt;1&gt;", "What a farce"))


def test_dropping_files(page):
    drop(page, ["vote.txt", TEXT])
    expect(page.locator("#article")).to_have_text(TEXT)
    for files in ([["rows.csv", "text\nOne.\nTwo."]], [["a.txt", TEXT], ["b.txt", TEXT]]):
        page.get_by_role("textbox").press("x")
        drop(page, *files)
        expect(page.locator("#status")).to_contain_text("subjectivity summarise")
        expect(page.locator("#result")).to_be_hidden()


def test_the_model_s_name_the_dark_theme_and_the_api_page(page):
    expect(page.locator("#model")).to_have_text("lexicon <1>")
    light = style(page.locator("body"), "backgroundColor")
    page.emulate_media(color_scheme="dark")
    assert style(page.locator("body"), "backgroundColor") != light
    page.get_by_role("link", name="API").click()
    expect(page.get_by_role("heading", name="POST /article")).to_be_visible()
    expect(page.locator("#Analysis")).to_contain_text("list of Sentence")


def test_a_browser_lets_only_an_allowed_site_in(browser, service):
    call = """url => fetch(url + "/predict", {
        method: "POST", headers: {"Content-Type": "application/json"}, body: '{"sentences": ["A"]}'
    }).then(answer => answer.status, () => "refused")"""
    with serving(allowed=Allowed(origins=[service.url])) as other, browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{service.url}/health")
        assert page.evaluate(call, other.url) == 200
        page.goto(f"{other.url}/health")
        assert page.evaluate(call, service.url) == "refused"
        page.evaluate("url => fetch(url, {mode: 'no-cors'})", f"{service.url}{GET_ROUTE}")
        assert not service.model.scored
