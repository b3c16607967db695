"""Every screen, for everyone: axe-core by day and by night, and the smallest phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.phone import FOUR, IN_SIGHT, LONG, REFERENCE_HANDS

TEN = (LONG, "Ben", *(f"Player {seat}" for seat in range(3, 11)))


def tour(phone, new_phone):
    """Shows each screen in turn, and yields the phone that shows it."""
    phone.page.goto(phone.origin)
    phone.add_names([*FOUR, "ana"])
    phone.choose("Everyone counts their own", "Other")
    yield phone
    phone.page.evaluate("localStorage.clear()")
    url = phone.set_up(FOUR, "200")
    yield phone
    phone.went_out("Ana")
    phone.hands(REFERENCE_HANDS[0], 12)
    phone.press("Save round")
    yield phone
    phone.follow("Back to the table")
    phone.says("still counting")
    yield phone
    phone.went_out("Ana")
    phone.hands(75)
    phone.context.set_offline(True)
    phone.press("Save round")
    phone.says("not sent")
    yield phone
    for tab in ("Score sheet", "Rules", "FAQ"):
        phone.open_faq() if tab == "FAQ" else phone.follow(tab)
        expect(phone.standings).to_be_hidden()
        yield phone
        phone.page.get_by_text("Back to the table").locator("visible=true").click()
    other = new_phone(url)
    yield other
    other.round("Ana", 1, 2, 3)
    phone.context.set_offline(False)
    phone.says("Use mine")
    yield phone
    phone.press("Use mine")
    phone.shows(Ana=164)
    yield new_phone(phone.watch_url(), viewport={"width": 1280, "height": 720})
    for panel in ("Invite", "More"):
        phone.press(panel)
        expect(phone.page.get_by_role("dialog")).to_be_visible()
        yield phone
        phone.press("Close")
    phone.round("Ana", 50, 0, 0)
    phone.says("Ana wins")
    yield phone
    phone.press("Share result")
    expect(phone.page.get_by_role("dialog")).to_be_visible()
    yield phone
    phone.press("Close")
    phone.follow("Round 1")
    expect(phone.button("Delete round")).to_be_visible()
    yield phone
    for page in ("games/1/", "links/", "links/play/", "delete/", "rules/", "faq/", "games/9/"):
        phone.page.goto(url + page)
        yield phone
    phone.page.goto(f"{url}games/1/players/")
    phone.follow("Ana")
    yield phone
    phone.page.goto(f"{url}games/1/house-rules/")
    phone.page.get_by_text("Card values").click()
    phone.page.get_by_label("Wild: points").fill("1")
    phone.press("Save")
    phone.says("This reopens game 1")
    yield phone
    phone.page.goto(f"{url}next/")
    phone.page.get_by_text("More options").click()
    phone.page.get_by_label("Play in teams").check()
    yield phone
    phone.press("Start game")
    yield phone
    phone.press("Start game")
    phone.page.wait_for_url(url)
    for page in ("players/", "scoring/", "house-rules/", "../../history/"):
        phone.page.goto(f"{url}games/2/{page}")
        yield phone
    phone.page.goto(f"{url}import/")
    phone.page.get_by_label("Or paste").fill("Day,Ana,Ben\n,500,0\n,0,600\nTotal,1,600")
    phone.press("Preview")
    yield phone
    phone.press("Import the ticked games")
    phone.says("Wins over time")
    yield phone
    phone.page.get_by_role("list", name="Players").get_by_role("link").first.click()
    phone.says("Head to head")
    yield phone
    for page in ("record/merge/", "games/1/date/", "games/1/delete/"):
        phone.page.goto(url + page)
        yield phone
    for page in ("/", "/games/", "/fr/games/uno-no-mercy/", "/games/skyjo/faq/?q=points"):
        phone.page.goto(phone.origin + page)
        yield phone


def wider_than_the_screen(phone):
    return phone.page.evaluate("document.documentElement.scrollWidth > innerWidth")


@pytest.mark.parametrize(("scheme", "width"), [("light", 390), ("dark", 320)])
def test_axe_finds_nothing(new_phone, scheme, width):
    def phone_in_scheme(url=None, **options):
        options = {"viewport": {"width": width, "height": 664}, **options}
        return new_phone(url, color_scheme=scheme, **options)

    for phone in tour(phone_in_scheme(), phone_in_scheme):
        assert violations(phone.page) == [], phone.page.url
        assert not wider_than_the_screen(phone), phone.page.url


@pytest.mark.parametrize(
    ("width", "height", "text"), [(320, 568, "200%"), (320, 568, "100%"), (667, 375, "100%")]
)
def test_every_digit_shows_and_save_can_be_reached(new_phone, width, height, text):
    phone = new_phone(viewport={"width": width, "height": height})
    phone.set_up(TEN, "No target")
    phone.page.evaluate("size => (document.documentElement.style.fontSize = size)", text)
    for name, points in [(LONG, 1040), ("Ben", 499)]:
        phone.went_out(name)
        phone.press("One pile")
        phone.hands(points)
        assert not wider_than_the_screen(phone)
        assert text == "200%" or phone.button("Save round").evaluate(IN_SIGHT)
        phone.press("Save round")
        phone.shows(**{name: points})
    assert not wider_than_the_screen(phone)
    for total in phone.page.locator(".total").all():
        total.scroll_into_view_if_needed()
        assert total.evaluate(IN_SIGHT)
        assert total.evaluate("cell => cell.scrollWidth <= cell.clientWidth")


def test_a_score_sheet_prints_black_on_white_even_at_night(new_phone):
    phone = new_phone(color_scheme="dark")
    phone.page.goto(f"{phone.start()}games/1/")
    phone.page.emulate_media(media="print")
    expect(phone.page.locator("html")).to_have_css("color", "rgb(0, 0, 0)")
    expect(phone.link("Back to the table")).to_be_hidden()
