"""Each rule of the two manuals, as docs/fidelity.md reads it, and the test that checks it."""

from importlib import import_module

import pytest

RULES = {
    "Master Mind: six colours, 1296 codes": "scoring.every_code_is_dealt_about_equally_often",
    "Master Mind: the code is behind a shield": "play.the_hidden_code_changes_no_pixel",
    "Master Mind: up to ten guesses": "play.ten_misses_lose_reveal_the_code_and_laugh",
    "Master Mind: pegs are left in position": "play.a_scored_row_stays",
    "Master Mind: black for colour and place, white for colour, else vacant": "scoring.key_pegs",
    "Master Mind: one hidden peg earns one key": "scoring.all_codes_answer_a_first_guess_as_published",
    "Master Mind: keys in any hole": "scoring.counted_keys_are_symmetric_sorted_and_count_shared_colours",
    "Master Mind: four blacks end the game and reveal the code": "play.a_win_reveals_the_code_and_applauds",
    "Master Mind: in Game No. 2 a vacant hole is a seventh colour": "win31_controls.vacant_holes_in_game_two",
    "Master Mind: Game No. 1 needs four pegs": "win31_controls.check_is_greyed_until_the_row_is_full",
    "Master Mind: the Help menu tells how to play": "win31_controls.help_follows_links_and_buttons",
    "Master Mind: four resolutions": "win31_look.nothing_is_clipped_or_overlaps",
    "Master Mind: three events have sounds": "sound_map.master_mind_has_only_the_manuals_three_sounds",
    "Master Mind: MMIND.INI names the WAV files for win and lose": "ini.every_way_of_saving_means_the_same",
    "Master Mind: WAVs are in the game directory": "wav.a_file_names_no_sound_outside_the_game_directory",
    "Master Mind: the peg's sound cannot be changed there": "ini.the_peg_sound_is_not_the_inis_to_change",
    "Master Mind: two lists, of the events and of all WAV files": "sound_dialog.the_lists",
    "Master Mind: an event highlights its sound, and Save updates MMIND.INI": "sound_dialog.a_choice_holds",
    "Wohle: starts from its Workbench icon": "wohle.the_icon_loads_the_game_and_quit_returns_to_workbench",
    "Wohle: waits for Play, Timer or QUIT": "wohle.before_play_a_colour_only_flashes_play_once",
    "Wohle: Play, Timer and QUIT at any time": "wohle.play_timer_and_quit_work_at_any_time",
    "Wohle: Play and Timer make a new code": "play.a_new_game_always_has_a_new_code",
    "Wohle: eight colours, 4096 codes": "scoring.every_code_is_dealt_about_equally_often",
    "Wohle: colours are chosen in order with the left button": "play.a_colour_fills_the_next_hole",
    "Wohle: the right button erases the row": "wohle.erasing_the_unfinished_row",
    "Wohle: the fourth colour is answered": "wohle.the_fourth_peg_submits_and_colours_may_repeat",
    "Wohle: a b left, c d right": "wohle.marks_lie_two_left_and_two_right_under_a_shield_at_the_top",
    "Wohle: black, white, or a cross for an absent colour": "scoring.a_mark_depends_on_its_own_peg_alone",
    "Wohle: ten guesses": "play.the_tenth_guess_can_still_win",
    "Wohle: 30 seconds against the clock, then the code and Hahaha": "wohle.the_time_limit",
    "Wohle: no clock after Play": "wohle.an_untimed_game_has_no_limit",
    "Wohle: a win reveals the code, with applause": "play.a_win_reveals_the_code_and_applauds",
    "Wohle: credits": "wohle.rules_and_credits_can_be_read",
}


@pytest.mark.parametrize("rule", RULES)
def test_the_rule_has_its_test(rule):
    module, test = RULES[rule].split(".")
    assert callable(getattr(import_module(f"tests.test_{module}"), f"test_{test}"))
