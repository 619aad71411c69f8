from begum.rules import PRESETS, STANDARD, Rules
from begum.rules.options import Choice, Switch
from begum.rules.rule_set import OPTIONS
from begum.web.languages import ENGLISH
from begum.web.rule_wording import differences, house_rules, presets


def values_of(option):
    if isinstance(option, Switch):
        return {True, False}
    if isinstance(option, Choice):
        return set(option.words)
    return set(range(option.least, option.most + 1))


def test_every_value_of_every_rule_has_its_own_sentence():
    wordings = house_rules(ENGLISH)
    assert {*wordings, "target", "hands"} == set(OPTIONS)
    for key, wording in wordings.items():
        assert set(wording.sentences) == values_of(OPTIONS[key]), key
        for value in values_of(OPTIONS[key]) - {getattr(STANDARD, key)}:
            [sentence] = differences(ENGLISH, Rules(**{key: value}))
            assert sentence and list(wording.sentences.values()).count(sentence) == 1


def test_every_preset_has_a_name():
    assert len({preset.name for preset in presets(ENGLISH).values()}) == len(PRESETS)


def test_the_standard_game_differs_in_nothing():
    assert differences(ENGLISH, STANDARD) == []


def test_a_number_of_hands_replaces_the_target():
    assert differences(ENGLISH, Rules(hands=1, target=50)) == ["The game lasts 1 hand."]
