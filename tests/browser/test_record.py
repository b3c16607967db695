"""A group comes back to its table, and reads its record."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.phone import ALIKE, FOUR
from tests.remote import api

TWO = ("Ana", "Ben")
CLIPPED = """() => [...document.querySelectorAll("main *:not(svg *, .only-printed)")]
    .filter((one) => one.getBoundingClientRect().right > innerWidth
        || (getComputedStyle(one).overflowX !== "visible" && one.scrollWidth > one.clientWidth + 1))
    .map((one) => one.outerHTML.slice(0, 80))"""


def come_back(phone, names, path=""):
    phone.page.goto(f"{phone.origin}/{path}")
    phone.taps = 0
    phone.add_names(names)


@pytest.mark.parametrize("scripts", [True, False])
def test_the_same_names_continue_their_table_with_one_tap(new_phone, scripts):
    phone = new_phone(java_script_enabled=scripts)
    url = phone.start(FOUR)
    come_back(phone, [name.lower() for name in FOUR], "?mode=own-cards&target=200")
    phone.says("Its unfinished game (Uno to 500) is kept")
    phone.press("Continue your table")
    phone.page.wait_for_url(url)
    phone.says("Uno to 200")
    assert phone.taps == 5
    phone.page.goto(f"{url}record/")
    phone.says("Game 2")
    phone.page.goto(phone.origin)
    expect(phone.button("Remove")).to_have_count(0)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_new_table_still_takes_five_taps(new_phone, scripts):
    phone = new_phone(java_script_enabled=scripts)
    url = phone.start(FOUR)
    come_back(phone, FOUR)
    phone.says("Continue your table")
    phone.may_scroll = False
    phone.press("Start game")
    phone.page.wait_for_url("**/t/*/")
    assert (phone.taps, phone.url != url) == (5, True)


def test_the_offer_follows_the_names_even_before_they_are_added(phone):
    phone.start(TWO)
    come_back(phone, ["Ana"])
    field = phone.page.get_by_role("textbox", name="Player name")
    field.fill("Ben")
    phone.says("Continue your table")
    assert violations(phone.page) == []
    field.fill("Benoît")
    expect(phone.button("Continue your table")).to_be_hidden()


def test_the_offer_comes_when_the_signal_does(phone):
    phone.start(FOUR)
    come_back(phone, TWO)
    phone.says("Continue your table")
    phone.context.set_offline(True)
    phone.add_names(["Chloé", "Dav"])
    expect(phone.button("Continue your table")).to_be_hidden()
    phone.find_signal()
    phone.says("Dav would be new there.")


def test_a_game_of_teams_continues_too_in_the_pages_language(phone):
    url = phone.start(FOUR)
    phone.page.goto(f"{phone.origin}/fr/")
    phone.page.locator("#name").fill(", ".join(FOUR))
    phone.page.locator("#options summary").click()
    phone.page.locator("[name=in_teams]").check()
    phone.page.locator(".offer button").click()
    phone.page.locator("#teams .primary").click()
    phone.page.wait_for_url(url)
    expect(phone.page.locator("html")).to_have_attribute("lang", "fr")


def test_a_persons_page_follows_the_game_on_a_watch_link(phone, new_phone):
    phone.start(TWO, target=200)
    watcher = new_phone(f"{phone.watch_url()}record/")
    phone.round("Ana", 200)
    watcher.follow("Ana")
    watcher.says("Won 1 of 1 game")
    phone.press("Rematch")
    phone.round("Ben", 200)
    watcher.says("Won 1 of 2 games")


def test_the_choice_of_games_stays_open_while_the_record_follows_the_table(phone, server):
    keys = api(server, "POST", "/tables", players=TWO).json
    table = f"/tables/{keys['play_key']}"
    api(server, "POST", f"{table}/games", after=1, ruleset="skyjo")
    phone.page.goto(f"{server.url}/t/{keys['watch_key']}/record/")
    phone.page.get_by_text("Choose a game").click()
    phone.page.keyboard.press("Tab")
    api(server, "POST", f"{table}/games", after=2)
    phone.says("Game 3")
    expect(phone.link("All games")).to_be_visible()
    expect(phone.link("All games")).to_be_focused()


def test_the_records_period_outlasts_a_look_at_a_game(phone):
    url = phone.start(TWO, target=200)
    phone.round("Ana", 200)
    phone.page.goto(f"{url}record/?period=tonight")
    for link in (
        "Won by Ana",
        "Running totals",
        "Per round",
        "Change the date",
        "Cancel",
        "Record",
    ):
        phone.follow(link)
    expect(phone.link("Tonight")).to_have_attribute("aria-current", "true")


@pytest.mark.parametrize("button", ["Continue your table", "Start game"])
def test_starting_with_no_signal_says_so_and_keeps_the_form(phone, button):
    phone.start(FOUR)
    come_back(phone, FOUR[:1])
    # One entry asks once, so no later request can lose its signal and withdraw the offer.
    phone.page.get_by_role("textbox", name="Player name").fill(FOUR[1])
    phone.says("Continue your table")
    phone.press_with_no_signal_and_again(button)
    phone.page.wait_for_url("**/t/*/")


@pytest.mark.parametrize(("width", "text"), [(390, "100%"), (320, "100%"), (320, "200%")])
def test_nothing_of_the_record_is_clipped(new_phone, server, width, text):
    keys = api(server, "POST", "/tables", players=ALIKE, target=100).json
    table = f"/tables/{keys['play_key']}"
    for number, winner in enumerate([*ALIKE, ALIKE[-1]], 1):
        hands = {name: {"points": 9999} for name in ALIKE if name != winner}
        api(server, "PATCH", f"{table}/games/{number}/rounds/1", went_out=winner, hands=hands)
        api(server, "POST", f"{table}/games", after=number)
    phone = new_phone(viewport={"width": width, "height": 664}, timezone_id="UTC")
    phone.context.add_cookies([{"name": "zone", "value": "UTC", "url": server.url}])
    phone.page.goto(f"{server.url}/t/{keys['watch_key']}/record/")
    for heading in ("Wins over time", "Nemesis"):
        phone.says(heading)
        phone.page.evaluate("size => (document.documentElement.style.fontSize = size)", text)
        assert phone.page.evaluate(CLIPPED) == []
        phone.page.locator(".ranking a, .rivals a").last.click()


def test_the_record_is_drawn_once_in_a_browser_that_was_closed_at_the_table(new_phone):
    phone = new_phone(timezone_id="Asia/Tokyo")
    url = phone.start(TWO)
    reopened = new_phone(timezone_id="Asia/Tokyo")
    reopened.context.add_cookies([one for one in phone.context.cookies() if one["expires"] > 0])
    asked = []
    reopened.page.on("request", lambda request: asked.append(request.url))
    reopened.page.goto(f"{url}record/")
    assert asked.count(f"{url}record/") == 1
