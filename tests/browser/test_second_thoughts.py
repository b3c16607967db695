"""Changing one's mind with no signal, and a claimed phone that has lost track of the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import seated

TWO = ("Ana", "Ben")
THREE = ("Ana", "Ben", "Cy")


def test_redo_brings_back_a_rematch_and_its_rounds(phone):
    phone.start(TWO, target=200)
    phone.lose_signal()
    phone.round("Ana", 250)
    phone.press("Rematch")
    phone.round("Ben", 31)
    for step in ("Undo", "Undo", "Redo", "Redo"):
        phone.press(step)
    phone.find_signal()
    phone.has_sent_everything()
    phone.shows(Ana=0, Ben=31)


def test_keep_theirs_can_be_undone_with_a_rematch_behind_it(new_phone, phone):
    other = new_phone(phone.start(TWO, target=200))
    phone.lose_signal()
    phone.round("Ana", 210)
    phone.press("Rematch")
    other.round("Ben", 5)
    other.has_sent_everything()
    phone.find_signal()
    phone.follow("Keep theirs")
    phone.says("Start the rematch anyway")
    phone.press("Bring back")
    phone.press("Add mine as the next round")
    other.shows(Ana=0, Ben=0)


def test_a_round_added_behind_an_open_one_says_that_it_waits(new_phone, phone):
    other = new_phone(phone.start(TWO))
    phone.lose_signal()
    phone.round("Ana", 30)
    other.round("Ben", 5)
    other.went_out("Ben")
    expect(other.page.locator("#board")).to_contain_text("still counting")
    phone.find_signal()
    phone.press("Add mine as the next round")
    phone.says("Round 2 is still being counted.")
    for control in ("Edit", "Discard"):
        expect(phone.button(control)).to_be_visible()
    other.cards("1")
    other.press("Save round")
    phone.shows(Ana=30, Ben=6)


def test_a_card_erased_from_the_pile_stays_out_of_it(phone):
    phone.start(THREE)
    phone.went_out("Ana")
    phone.hands("Wild", "3")
    for button in ("One pile", "Erase", "Hands", "One pile"):
        phone.press(button)
    phone.holds("The pile", 50)


def test_someone_who_arrives_after_a_cancelled_round_is_dealt_into_the_next(phone):
    phone.start(TWO)
    phone.went_out("Ana")
    phone.cards("7")
    phone.press("Cancel round")
    phone.has_sent_everything()
    phone.follow("Players")
    phone.add_names(["Dee"])
    phone.went_out("Ana")
    expect(phone.hand("Dee")).to_be_visible()


@pytest.mark.parametrize("winner", ["Ana", "Cy"])
def test_a_hand_from_a_phone_that_missed_a_round_can_go_in_the_next(new_phone, phone, winner):
    ben = seated(new_phone, phone.start(THREE), "Ben")
    ben.lose_signal()
    phone.round("Ana", 1, 2)
    phone.went_out(winner)
    ben.went_out(winner)
    ben.cards("9")
    ben.press("Done")
    ben.find_signal()
    ben.press("Add mine as the next round")
    phone.holds("Ben", 9)


def test_a_claimed_phone_leaves_a_closed_round_for_the_next(new_phone, phone):
    ben = seated(new_phone, phone.start(THREE), "Ben")
    phone.went_out("Ana")
    ben.cards("7")
    phone.hands("9", "1")
    phone.press("Save round")
    phone.went_out("Cy")
    expect(ben.page.get_by_role("heading", name="Round 2")).to_be_visible()
    ben.cards("5")
    ben.press("Done")
    phone.holds("Ben", 5)
    ben.says("Tapped for round 1, not saved")


def test_a_round_that_arrives_while_it_is_edited_can_still_be_deleted(new_phone, phone):
    other = new_phone(phone.start(TWO))
    phone.went_out("Ana")
    other.says("still counting")
    phone.cards("7")
    held = []
    phone.context.route("**/queue", lambda route: held.append(route), times=1)
    phone.press("Save round")
    phone.follow("Round 1")
    with phone.page.expect_response("**/queue"):
        held[0].continue_()
    other.shows(Ana=7)
    phone.press("Delete round")
    other.shows(Ana=0)


def test_undo_takes_back_an_announcement_that_went_unanswered(new_phone, server, phone):
    other = new_phone(phone.start(TWO))
    phone.lose_signal()
    phone.lose_answers(server)
    phone.went_out("Ana")
    other.says("still counting")
    phone.context.unroute("**/queue")
    phone.cards("7")
    phone.press("Save round")
    phone.press("Undo")
    phone.find_signal()
    other.says("Round 1 · Ana deals")


def test_a_wrong_name_left_with_no_signal_is_never_announced(new_phone, phone):
    other = new_phone(phone.start(TWO))
    phone.lose_signal()
    phone.went_out("Ana")
    phone.page.go_back()
    phone.find_signal()
    expect(phone.page.get_by_text("Not live")).to_be_hidden()
    phone.page.reload()
    other.page.reload()
    other.says("Round 1 · Ana deals")


def test_cancel_round_can_be_undone_with_no_signal(new_phone, phone):
    ben = seated(new_phone, phone.start(THREE), "Ben")
    ben.went_out("Ana")
    ben.cards("7")
    ben.press("Done")
    phone.says("still counting: Cy")
    phone.lose_signal()
    phone.press("Cancel round")
    phone.press("Go ahead")
    phone.press("Undo")
    phone.find_signal()
    phone.round("Ana", "1")
    ben.shows(Ana=8)


def test_back_does_not_leave_a_table_that_could_not_be_opened_again(phone):
    phone.start(TWO)
    phone.lose_signal()
    phone.went_out("Ana")
    for _ in range(2):
        phone.page.go_back()
        expect(phone.standings).to_be_visible()
    phone.says("Stay on this page")
    phone.round("Ana", "7")
    phone.follow("Score sheet")
    phone.follow("Round 1")
    phone.holds("Ben", 7)


def test_a_slow_tap_gives_way_to_a_later_one(phone):
    phone.start(TWO)
    held = []
    phone.context.route("**/games/1/", lambda route: held.append(route))
    phone.follow("Score sheet")
    phone.went_out("Ana")
    held[0].continue_()
    expect(phone.page.locator(".pending")).to_have_count(0)
    expect(phone.hand("Ben")).to_be_visible()
