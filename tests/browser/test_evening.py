from playwright.sync_api import expect

THREE = ("Ana", "Ben", "Cy")


def arrive(phone, name):
    phone.follow("Players")
    phone.tap(phone.page.get_by_role("textbox", name="Player name"))
    phone.add_names([name])
    phone.shows(**{name: 0})


def test_a_whole_evening(new_phone, phone):
    phone.set_up(THREE, "200")
    screen = new_phone(phone.watch_url())
    phone.round("Ana", "7 Skip", "Wild")
    phone.round("Ben", "5", "9")

    phone.follow("Round 1")
    phone.press("Remove 7")
    phone.cards("4")
    phone.press("Save round")
    screen.shows(Ana=74, Ben=14)

    phone.taps = 0
    arrive(phone, "Dee")
    assert phone.taps == 3
    phone.round("Dee", "1", "2", "3")

    phone.taps = 0
    phone.follow("Players")
    phone.press("Cy Leaves")
    assert phone.taps == 2
    expect(screen.row("Cy")).to_contain_text("left")

    phone.round("Ben", 550, 5)
    screen.says("Ben wins")
    phone.press("Undo")
    screen.shows(Ben=14)
    phone.round("Ana", 126, 5)
    screen.says("Ana wins")
    screen.shows(Ana=205, Ben=14, Dee=6, Cy=0)

    phone.press("Rematch")
    screen.shows(Ana=0, Ben=0, Dee=0)
    expect(screen.row("Cy")).to_have_count(0)


def test_another_phone_adding_someone_leaves_a_draft_and_its_focus_alone(new_phone, phone):
    other = new_phone(phone.set_up(THREE))
    phone.went_out("Ana")
    phone.hands("7 Skip", 5)
    arrive(other, "Dee")
    expect(phone.page.locator("#board")).to_contain_text("Dee")
    phone.page.keyboard.type("0\n")
    other.shows(Ana=77, Dee=0)


def test_teams_house_rules_and_an_early_end(new_phone, phone):
    phone.page.goto(phone.origin)
    phone.add_names([*THREE, "Dee"])
    phone.page.get_by_text("More options").click()
    phone.page.get_by_label("Play in teams").check()
    phone.press("Start game")
    phone.says("Teams may be uneven")
    phone.press("Start game")
    other = new_phone(phone.url)

    phone.press("More")
    phone.follow("House rules")
    phone.page.get_by_label("Stacking").check()
    phone.page.get_by_text("Card values").click()
    phone.page.get_by_label("Skip: points").fill("25")
    phone.press("Save")
    expect(other.page.locator("[data-card=skip]")).to_have_attribute("data-points", "25")
    other.page.wait_for_load_state()
    other.says("Stacking")
    other.round("Cy", "Skip", "1")
    phone.shows(Ana=26, Cy=26, Ben=0)

    phone.press("More")
    phone.press("End game now")
    other.says("Ana & Cy win")
    phone.press("Keep playing")
    phone.choose("Everyone counts their own")
    phone.says("In round 1, nobody counted the cards of Ana")
    phone.choose("Winner collects", "300")
    phone.says("The game goes on")
    phone.press("Keep playing")
    other.says("Uno to 300")


def test_the_next_game_takes_one_tap_to_leave_someone_out_or_bring_them_back(phone):
    phone.set_up(THREE)
    for change, rows in [("Remove Cy", 2), ("Add Cy", 3)]:
        phone.press("More")
        phone.follow("Next game")
        phone.press(change)
        phone.press("Start game")
        expect(phone.standings.get_by_role("row")).to_have_count(rows)
