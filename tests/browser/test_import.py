"""The import's preview: what it proposes can be seen, changed and taken back."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.formats.test_spreadsheets import workbook

SHEET = "Leg,Ana,Ben\n1,50,0\n1,0,20\n2,0,90\n2,10,0"


def preview(phone, url, sheet):
    phone.page.goto(f"{url}import/")
    phone.page.get_by_label("Or paste cells").fill(sheet)
    phone.tap(phone.page.get_by_role("button", name="Preview", exact=True))


def test_a_column_is_given_its_role_a_game_left_out_and_the_import_taken_back(phone):
    url = phone.start(["Ana", "Ben"])
    preview(phone, url, SHEET)
    phone.says("What are the numbers in the column “Leg”?")
    phone.page.get_by_label("Column Leg").select_option("game")
    phone.says("Won by Ana")
    assert violations(phone.page) == []
    phone.page.get_by_label("Not finished").uncheck()
    phone.press("Import 1 game")
    phone.page.wait_for_url("**/record/")

    preview(phone, url, SHEET.replace("20", "70"))
    expect(phone.page.get_by_label("Column Leg").locator(":checked")).to_have_text("Game")
    phone.says("New 1 · Changed 1")
    phone.says("Won by Ben")
    phone.press("Import 2 games")
    phone.page.wait_for_url("**/record/")

    phone.page.goto(f"{url}import/")
    phone.page.get_by_text("Take back the import of").click()
    phone.says("2 games leave the record. The 1 that it replaced comes back.")
    phone.press("Take back the import")
    phone.page.wait_for_url("**/record/")
    preview(phone, url, SHEET)
    phone.says("New 1 · Already here 1")


def test_no_column_menu_is_clipped_in_french(new_phone):
    phone = new_phone(locale="fr-FR")
    phone.page.goto(f"{phone.origin}/import/")
    phone.page.locator("textarea").fill(SHEET)
    phone.page.locator("form button.primary").click()
    menu = phone.page.get_by_label("Colonne Ana")
    shown = menu.bounding_box()["width"]
    menu.evaluate("menu => { menu.style.width = 'max-content' }")
    assert shown >= menu.bounding_box()["width"]


def test_back_from_a_first_import_finds_a_page_and_no_offer_to_empty_the_table(phone):
    preview(phone, f"{phone.origin}/", "Ana,Ben\n500,0\n0,20")
    phone.press("Import 2 games")
    phone.page.wait_for_url("**/record/")
    url = phone.url
    phone.page.go_back()
    phone.says("Or paste cells")
    phone.page.goto(f"{url}import/")
    phone.page.get_by_text("Take back the import of").click()
    phone.says("Delete the table instead")
    expect(phone.button("Take back the import")).to_have_count(0)


def test_the_question_about_dashes_is_answered_in_its_menu_and_can_be_changed(phone):
    preview(phone, f"{phone.origin}/", "Game,Ana,Ben,Gran\n1,310,520,-\n2,505,410,-")
    phone.page.get_by_label("Scoring").select_option("lowest-wins")
    phone.says("only dashes for Gran")
    phone.page.evaluate("scrollTo(0, 0)")
    expect(phone.page.get_by_label("Only dashes mean")).to_be_in_viewport(ratio=1)
    phone.page.get_by_label("Only dashes mean").select_option("zero")
    phone.says("Won by Gran")
    phone.page.get_by_label("Only dashes mean").select_option("absent")
    phone.says("Won by Ben")
    phone.press("Import 2 games")
    expect(phone.page.locator("main")).to_contain_text("Ben")
    expect(phone.page.locator("main")).not_to_contain_text("Gran")


def test_the_names_again_are_asked_about_in_the_layouts_menu(phone):
    sheet = "Ana,Ben,Cy\n250,,\n,120,\n160,,\n\nAna,Ben,Cy\n,,180\n95,,\n,,320"
    preview(phone, f"{phone.origin}/", sheet)
    phone.says("Row 6 has the names again")
    layout = phone.page.get_by_label("Layout")
    expect(layout.locator(":checked")).to_have_text("Choose…")
    layout.select_option("columns")
    phone.says("Not finished")
    layout.select_option("blocks")
    phone.says("Won by Cy")


def test_the_row_of_the_headings_is_chosen_where_none_was_found(phone):
    preview(phone, f"{phone.origin}/", "Ana,Ben,500\n510,0,\n0,20,")
    phone.says("No row names the players")
    phone.page.get_by_label("Row of the headings").select_option("1")
    phone.says("Won by Ana")
    phone.press("Import 2 games")
    phone.page.wait_for_url("**/record/")


def test_an_odd_game_cell_and_a_contrary_game_are_asked_about_in_their_menus(phone):
    preview(phone, f"{phone.origin}/", "Game,Ana,Ben\n,30,0\n1,0,20\n2,0,9\n2,4,0")
    phone.says("Row 2's Game cell is unlike those around it")
    phone.page.get_by_label("An unclear row").select_option("same-game")
    phone.says("Ana 30, Ben 20")
    phone.page.get_by_label("An unclear row").select_option("new-game")
    phone.says("New 3")

    preview(phone, f"{phone.origin}/", "Game,Ana,Ben\nScrabble,310,280\nSkyjo,45,102")
    phone.page.get_by_label("Scoring").select_option("highest-wins")
    phone.says("Skyjo usually goes to the lowest total")
    phone.page.get_by_label("A game that Marquoir knows").select_option("own-rules")
    phone.says("Ana 45, Ben 102")
    assert violations(phone.page) == []


def test_each_odd_row_has_a_menu_whose_choice_lasts_and_can_be_changed(phone):
    sheet = "Round,Ana,Ben\n1,300,0\n2,0,20\n3,pause\n4,210,0\nRecord,300,20"
    preview(phone, f"{phone.origin}/", sheet)
    phone.says("Is row 6, “Record”, a round")
    expect(phone.page.get_by_label("Row 6")).to_be_in_viewport(ratio=1)
    assert violations(phone.page) == []
    phone.page.get_by_label("Row 6").select_option("left-out")
    phone.says("“pause” is not a whole number")
    phone.page.get_by_label("Row 4").select_option("left-out")
    phone.says("Ana 510, Ben 20")
    expect(phone.page.get_by_label("Row 4")).to_be_in_viewport(ratio=1)
    phone.page.get_by_label("Row 6").select_option("round")
    phone.says("Row 6 is not one winner's points")
    expect(phone.page.get_by_label("Row 6")).to_be_in_viewport(ratio=1)
    phone.page.get_by_label("Row 6").select_option("left-out")
    phone.says("Rows 4, 6 are left out")
    phone.press("Import 1 game")
    phone.page.wait_for_url("**/record/")


def test_a_first_import_with_no_signal_says_so_and_keeps_its_preview(phone):
    preview(phone, f"{phone.origin}/", "Ana,Ben\n500,0\n0,20")
    phone.says("Won by Ana")
    phone.press_with_no_signal_and_again("Import 2 games")
    phone.page.wait_for_url("**/record/")


def test_an_answer_that_was_chosen_with_no_signal_can_be_sent_again(phone):
    preview(phone, f"{phone.origin}/", SHEET)
    expect(phone.button("Preview again")).to_be_hidden()
    phone.context.set_offline(True)
    phone.page.get_by_label("Column Leg").select_option("game")
    phone.says("No answer from the server")
    expect(phone.button("Preview again")).to_be_in_viewport(ratio=1)
    phone.find_signal()
    phone.press("Preview again")
    phone.says("Won by Ana")


def test_a_workbook_stays_on_the_sheet_of_last_time_and_is_confirmed_in_one_tap(phone):
    url, names = phone.start(["Ana", "Ben"]), ["Ana", "Ben"]

    def upload(*rows):
        content = workbook(Old=[names, [500, 0]], New=[names, [0, 250], [45, 0], *rows])
        phone.page.goto(f"{url}import/")
        file = {"name": "scores.xlsx", "mimeType": "application/zip", "buffer": content}
        phone.page.locator("[type=file]").set_input_files(file)
        phone.tap(phone.page.get_by_role("button", name="Preview", exact=True))

    def confirm(totals):
        phone.says(totals)
        phone.press("Import 1 game")
        phone.page.wait_for_url("**/record/")

    upload()
    phone.page.locator("#sheet").select_option("New")
    confirm("Ben 250, Ana 45")
    upload([0, 30])
    confirm("Ben 280, Ana 45")
    upload([0, 30], ["4o", 0], [0, 20])
    phone.page.get_by_label("Row 5").select_option("left-out")
    confirm("Ben 300, Ana 45")
