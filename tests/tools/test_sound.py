"""The committed sounds are clean, mixed, timed to the game and made by their recipes."""

import wave
from itertools import combinations, pairwise

import numpy as np
import pytest

from tools.sound.mastering import loudness_db, peak_db
from tools.sound.recipe import Recipe
from tools.sound.recipes import RECIPES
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


def test_every_recipe_has_its_files_and_every_file_a_recipe() -> None:
    assert {path.name for path in SOUNDS_FOLDER.glob("*.wav")} == set(FILES)
    assert len({recipe.name for recipe in RECIPES}) == len(RECIPES)


def test_all_sounds_fit_in_five_megabytes() -> None:
    assert sum((SOUNDS_FOLDER / name).stat().st_size for name in FILES) < 5_000_000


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


@pytest.mark.parametrize("name", ["rifle_fire", "longbow_windup", "kill"])
def test_a_recipe_reproduces_its_file(name: str) -> None:
    # Maths libraries differ in their last digits, which may tip the rounding of a sample.
    rendered = FILES[f"{name}.1.wav"].render(1)
    np.testing.assert_allclose(rendered, load(name), atol=1 / FULL_SCALE)
