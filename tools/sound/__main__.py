"""Render every recipe to assets/sounds/NAME.N.wav and print the mix."""

from tools.sound.mastering import loudness_db, peak_db
from tools.sound.recipes import RECIPES
from tools.sound.signals import seconds_of
from tools.sound.wavfile import SOUNDS_FOLDER, write_wav


def main() -> None:
    SOUNDS_FOLDER.mkdir(parents=True, exist_ok=True)
    print(f"{'file':<26}{'seconds':>8}{'peak':>8}{'loudness':>10}")
    for recipe in RECIPES:
        for variant in recipe.variant_numbers:
            sound = recipe.render(variant)
            name = recipe.file_name(variant)
            write_wav(SOUNDS_FOLDER / name, sound)
            levels = f"{peak_db(sound):8.1f}{loudness_db(sound):10.1f}"
            print(f"{name:<26}{seconds_of(sound):8.2f}{levels}")


if __name__ == "__main__":
    main()
