"""The committed sounds are clean, mixed, timed to the game and made by their recipes."""

import wave
from itertools import combinations, pairwise

import numpy as np
import pytest

from tools.sound.instruments import note
from tools.sound.mastering import loudness_db, peak_db
from tools.sound.recipe import Recipe
from tools.sound.recipes import RECIPES, music
from tools.sound.score import Note, loop, read_bar
from tools.sound.signals import SAMPLE_RATE, Signal, sample_count, seconds_of
from tools.sound.wavfile import FULL_SCALE, SOUNDS_FOLDER, read_wav

FILES = {
    recipe.file_name(variant): recipe for recipe in RECIPES for variant in recipe.variant_numbers
}
ONE_SHOTS = [name for name, recipe in FILES.items() if not recipe.loops]
WITH_VARIANTS = [recipe for recipe in RECIPES if recipe.variants > 1]


def load(name: str, variant: int = 1) -> Signal:
    return read_wav(SOUNDS_FOLDER / f"{name}.{variant}.wav")


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def strongest_pitch(signal: Signal) -> float:
    return float(np.abs(np.fft.rfft(signal)).argmax() / seconds_of(signal))


def excerpt(signal: Signal, start: float, seconds: float) -> Signal:
    return signal[sample_count(start) : sample_count(start + seconds)]


def band(signal: Signal, low: float, high: float) -> Signal:
    pitches = np.fft.rfftfreq(len(signal), 1 / SAMPLE_RATE)
    return np.fft.irfft(np.fft.rfft(signal) * ((low <= pitches) & (pitches < high)), len(signal))


def test_every_recipe_has_its_files_and_every_file_a_recipe() -> None:
    assert {path.name for path in SOUNDS_FOLDER.glob("*.wav")} == set(FILES)
    assert len({recipe.name for recipe in RECIPES}) == len(RECIPES)


def test_the_music_and_the_effects_fit_their_budgets() -> None:
    sizes = {name: (SOUNDS_FOLDER / name).stat().st_size for name in FILES}
    assert sizes.pop("menu_music.1.wav") < 4_500_000
    assert sum(sizes.values()) < 5_000_000


@pytest.mark.parametrize("name", FILES)
def test_format_and_levels(name: str) -> None:
    with wave.open(str(SOUNDS_FOLDER / name)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44_100)
    sound = read_wav(SOUNDS_FOLDER / name)
    assert peak_db(sound) <= -3
    assert abs(sound.mean()) < 1e-4
    assert loudness_db(sound) == pytest.approx(FILES[name].loudness, abs=1)


@pytest.mark.parametrize("name", ONE_SHOTS)
def test_starts_at_once_with_no_click_at_either_end(name: str) -> None:
    level = np.abs(read_wav(SOUNDS_FOLDER / name))
    assert level[0] == level[-1] == 0
    assert level[: sample_count(0.005)].max() > 0.01 * level.max()
    assert level[-sample_count(0.001) :].max() < 0.01 * level.max()


def test_wind_loops_without_a_seam() -> None:
    wind = load("wind")
    assert len(wind) == 8 * SAMPLE_RATE
    assert abs(wind[0] - wind[-1]) < 3 * rms(np.diff(wind))
    moment = sample_count(0.25)
    assert rms(wind[:moment]) == pytest.approx(rms(wind[-moment:]), rel=0.25)


def test_the_music_loops_without_a_seam() -> None:
    theme = load("menu_music")
    assert 40 <= seconds_of(theme) <= 50
    assert len(theme) == sample_count(32 * music.BAR_SECONDS)
    moment = sample_count(0.005)
    bends = np.abs(np.diff(np.concatenate([theme[-moment:], theme[:moment]]), n=2))
    assert bends[moment - 2 : moment].max() < 3 * rms(bends[: moment - 2])


def test_the_music_never_drops_out() -> None:
    levels = [rms(part) for part in np.array_split(load("menu_music"), 64)]
    assert min(levels) > 0.4 * max(levels)


def test_the_tune_is_heard_above_its_accompaniment() -> None:
    theme = load("menu_music")
    tunes = [tune for section in music.SECTIONS for _, tune in section.bars]
    for number, tune in enumerate(tunes):
        for pitch, start, length in read_bar(tune, music.BEATS_PER_BAR):
            time = number * music.BAR_SECONDS + start * music.BEAT_SECONDS
            heard = band(excerpt(theme, time, length * music.BEAT_SECONDS), 250, 4000)
            assert strongest_pitch(heard) == pytest.approx(pitch, rel=0.02), f"bar {number + 1}"


def test_a_bar_is_read_with_its_lengths_and_rests() -> None:
    assert read_bar("A4:3 -:2 A5", beats=6) == [Note(440, 0, 3), Note(880, 5, 1)]


def test_a_bar_of_the_wrong_length_is_refused() -> None:
    with pytest.raises(ValueError, match="has 5 beats, not 6"):
        read_bar("A4:3 A5:2", beats=6)


def test_what_rings_past_the_end_of_a_loop_opens_it() -> None:
    sample = 1 / SAMPLE_RATE
    looped = loop(4 * sample, [(0, np.array([10.0])), (3 * sample, np.array([1.0, 2.0, 3.0]))])
    assert looped.tolist() == [12, 3, 0, 1]


@pytest.mark.parametrize(
    ("name", "first", "second"), [("ui_accept", "A5", "D6"), ("ui_back", "D5", "A4")]
)
def test_accept_rises_and_back_falls(name: str, first: str, second: str) -> None:
    pitches = [strongest_pitch(excerpt(load(name), start, 0.06)) for start in (0, 0.06)]
    assert pitches == pytest.approx([note(first), note(second)], rel=0.03)


def test_an_error_is_lower_than_the_other_menu_sounds() -> None:
    others = [strongest_pitch(load(name)) for name in ("ui_move", "ui_accept", "ui_back")]
    assert strongest_pitch(load("ui_error")) < 0.6 * min(others)


@pytest.mark.parametrize(
    ("name", "seconds"),
    [("ui_move", 0.06), ("ui_error", 0.3), ("shutter", 0.2), ("low_ammo", 0.3), ("revive", 1.5)],
)
def test_is_over_quickly(name: str, seconds: float) -> None:
    assert seconds_of(load(name)) < seconds


def test_a_heartbeat_is_two_thumps_and_a_rest() -> None:
    beat = load("heartbeat")
    assert len(beat) == sample_count(0.8)
    lub, gap, dub = (rms(excerpt(beat, start, 0.06)) for start in (0, 0.18, 0.24))
    assert lub > dub > 5 * gap
    assert beat[0] == 0
    assert not beat[sample_count(0.6) :].any()
    assert strongest_pitch(beat) < 150


@pytest.mark.parametrize("weapon", ["rifle", "pistol", "shotgun"])
def test_low_ammo_is_quieter_than_a_shot_but_rings_through_it(weapon: str) -> None:
    ring, shot = load("low_ammo"), load(f"{weapon}_fire")
    assert loudness_db(ring) < loudness_db(shot) - 6
    pitch = strongest_pitch(ring)
    ring, shot = (band(excerpt(sound, 0, 0.15), pitch - 50, pitch + 50) for sound in (ring, shot))
    assert rms(ring) > 2 * rms(shot)


def test_each_pierce_is_at_least_a_major_third_higher() -> None:
    pitches = [strongest_pitch(load(f"pierce_{count}")) for count in (1, 2, 3)]
    assert all(higher > 1.25 * lower for lower, higher in pairwise(pitches))


@pytest.mark.parametrize(
    ("name", "seconds"),
    [
        ("longbow_windup", 0.33),
        ("storm_bow_windup", 0.25),
        ("siege_bow_windup", 0.5),
        ("staff_windup", 0.2),
        ("rifle_reload", 1.0),
        ("pistol_reload", 0.7),
        ("shotgun_reload", 1.15),
        ("staff_reload", 1.0),
    ],
)
def test_lasts_as_long_as_its_action(name: str, seconds: float) -> None:
    assert seconds_of(load(name)) == pytest.approx(seconds, abs=0.03)


@pytest.mark.parametrize("weapon", ["rifle", "pistol", "shotgun", "staff"])
def test_the_click_home_is_short(weapon: str) -> None:
    assert seconds_of(load(f"{weapon}_loaded")) < 0.4


@pytest.mark.parametrize("variant", [1, 2, 3])
def test_a_rifle_shot_makes_way_for_the_next(variant: int) -> None:
    shot = load("rifle_fire", variant)
    interval = sample_count(0.1)
    assert rms(shot[interval : 2 * interval]) < 0.15 * rms(shot[:interval])


@pytest.mark.parametrize("recipe", WITH_VARIANTS, ids=lambda recipe: recipe.name)
def test_variants_differ(recipe: Recipe) -> None:
    sounds = [load(recipe.name, variant) for variant in recipe.variant_numbers]
    assert not any(np.array_equal(first, second) for first, second in combinations(sounds, 2))


@pytest.mark.parametrize(
    "name", ["rifle_fire", "longbow_windup", "kill", "heartbeat", "menu_music"]
)
def test_a_recipe_reproduces_its_file(name: str) -> None:
    # Maths libraries differ in their last digits, which may tip the rounding of a sample.
    rendered = FILES[f"{name}.1.wav"].render(1)
    np.testing.assert_allclose(rendered, load(name), atol=1 / FULL_SCALE)
