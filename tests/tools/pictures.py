"""Makes the manual's pictures again: python -m tests.tools.pictures"""

import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

from retro.cli.main import main as run
from retro.content.graphics.geometry import Point, Size
from tests.support.driver import Driver, write
from tests.support.manual import EXAMPLES, write_example
from tests.support.manual import PICTURES as FOLDER

FRAME = 80  # milliseconds
SHOTS = {
    "win31": ("--code 3615", ["guess 1122", "guess 1345", "guess 6215", "type 36"]),
    "wohle": (
        "--code 3617",
        ["click timer", "guess 1234", "guess 5678", "guess 3156", "type 36", "wait 13"],
    ),
    "hotdog": ("--code 3615 --symbols", ["guess 1122", "guess 1345", "key alt+o"]),
    "tabletop": (
        "--code 36172",
        ["guess 11223", "guess 45678", "guess 36217", "type 36"],
    ),
}


def doubled_if_small(picture):
    return (
        picture.resize((640, 2 * picture.height), Image.NEAREST)
        if picture.width == 320
        else picture
    )


def film(home):
    """From Workbench to a win."""
    game = Driver(f"--skin wohle --desktop --code 3617 --seed 1991 --game-dir {home}")
    frames = []
    at = Point(400, 400)

    def roll(count):
        for _ in range(count):
            game.do(f"wait {FRAME / 1000}")
            frames.append(doubled_if_small(game.picture(pointer=True)))

    def travel(id_, gesture="click"):
        nonlocal at
        start = at
        end = game.rect(id_).centre
        at = end
        for step in (0.3, 0.7, 1):
            x = round(start.x + (end.x - start.x) * step)
            y = round(start.y + (end.y - start.y) * step)
            game.do(f"move {x} {y}")
            roll(1)
        game.do(f"{gesture} {id_}")
        roll(1)

    roll(6)
    travel("icon.wohle", "double-click")
    roll(18)
    at = Point(at.x // 2, at.y // 2)  # the game's screen has half of Workbench's pixels
    travel("timer")
    for digit in "123456783617":
        travel(f"colour.{digit}")
    roll(32)
    return frames


def phones(home):
    picture = Image.new("RGB", (800, 720), "white")
    for number, skin in enumerate(("win31", "wohle")):
        options, steps = SHOTS[skin]
        game = Driver(
            f"--skin {skin} --profile upright {options} --seed 1995 --game-dir {home}"
        )
        game.do(*steps)
        picture.paste(
            game.picture().resize((390, 720), Image.NEAREST), (410 * number, 0)
        )
    return picture


def classic(home):
    """Both games, as their manuals describe them."""
    picture = Image.new("RGB", (1300, 512), "white")
    for number, skin in enumerate(("win31", "wohle")):
        options, steps = SHOTS[skin]
        game = Driver(f"--skin {skin} --classic {options} --game-dir {home}")
        game.do(*steps)
        shot = doubled_if_small(game.picture())
        picture.paste(shot, (660 * number, (512 - shot.height) // 2))
    return picture


def kiosk(home):
    write(
        Path(home, "kiosk/skins.yaml"),
        "kiosk: {skins: [wohle, win31], languages: [en, de, pl]}",
    )
    game = Driver(
        f"--kiosk --skin wohle --seed 1991 --game-dir {home}/kiosk",
        monitor=Size(1920, 1080),
    )
    game.do("wait 73.5")
    picture = game.picture(pointer=True)
    monitor = Image.new("RGB", (1920, 1080), f"#{game.app.scene().mount.ground:06X}")
    monitor.paste(picture, (0, (monitor.height - picture.height) // 2))
    return monitor


def gems():
    picture = Image.new("RGBA", (6 * 26, 26))
    pen = ImageDraw.Draw(picture)
    for number, colour in enumerate(
        ("#E02040", "#F0C020", "#20B050", "#3060F0", "#C040D0", "#30D0E0")
    ):
        left = 26 * number
        outline = [
            (left + x, y)
            for x, y in ((7, 3), (18, 3), (24, 10), (13, 24), (12, 24), (1, 10))
        ]
        pen.polygon(outline, colour, "black")
        pen.line(
            [
                (left + x, y)
                for x, y in ((3, 10), (22, 10), (17, 10), (13, 21), (8, 10), (10, 5))
            ],
            "white",
        )
    return picture


def tutorial(home):
    gems().save(FOLDER / "gems.png", optimize=True)
    run(["skins", "new", "none", "--from", "none", "--game-dir", home])

    def in_play(skin, options=""):
        game = Driver(f"--skin {skin} --seed 1995 --game-dir {home} {options}").begin()
        guesses = [f"guess {guess[: len(game.secret)]}" for guess in ("1234", "4535")]
        game.do(*guesses, "type 31")
        return game

    def save(name, game):
        picture = doubled_if_small(game.picture())
        picture.save(FOLDER / f"skin-{name}.png", optimize=True)

    save("none", in_play("none"))
    for name, text in EXAMPLES:
        if not name.startswith("skins/"):
            continue
        file = write_example(Path(home), name, text)
        if file.stem == "skin":
            save(file.parent.name, in_play(file.parent.name))
    save("lunar-theme", in_play("lunar"))
    save("lunar-upright", in_play("lunar", "--profile upright"))
    game = in_play("lunar")
    game.do("click more")
    save("lunar-dialogs", game)
    game = in_play("lunar")
    game.win()
    game.do("wait 2")
    save("lunar-result", game)


def desktops(home):
    windows = Driver(
        f"--profile 800x600 --desktop --code 3615 --seed 1995 --game-dir {home}"
    )
    windows.do("double-click icon.win31", "wait 3", "guess 1122", "guess 1345")
    windows.do("drag window.main.caption 520 22", "drag 240 190 62 340")
    windows.picture().save(FOLDER / "windows-desktop.png", optimize=True)
    amiga = Driver(f"--skin wohle --desktop --game-dir {home}")
    amiga.do(
        "click icon.wohle", "right-press 300 300", "move menu.workbench", 'move "Info"'
    )
    amiga.picture(pointer=True).save(FOLDER / "workbench.png", optimize=True)


def main():
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        for skin, (options, steps) in SHOTS.items():
            game = Driver(f"--skin {skin} {options} --seed 1995 --game-dir {home}")
            game.do(*steps)
            doubled_if_small(game.picture()).save(FOLDER / f"{skin}.png", optimize=True)
        phones(home).save(FOLDER / "upright.png", optimize=True)
        first, *rest = film(home)
        first.save(
            FOLDER / "wohle.gif",
            save_all=True,
            append_images=rest,
            duration=FRAME,
            loop=0,
        )
        desktops(home)
        classic(home).save(FOLDER / "classic.png", optimize=True)
        kiosk(home).save(FOLDER / "kiosk.png", optimize=True)
        tutorial(home)


if __name__ == "__main__":
    main()
