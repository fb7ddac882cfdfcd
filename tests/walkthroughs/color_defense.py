from games import color_defense
from games.color_defense import saving
from games.color_defense.state import Build, Wait


def play_everything():
    saving.store().write(saving.Savings(upgrades={"freeze_ray": 1}))
    panel = color_defense.play(seed=1, overlay="routes")
    panel.game.state.coins = 1000
    for kind, square in (
        ("gun", (-3, 1)),
        ("ice_slick", (-2, 1)),
        ("freeze_ray", (-1, 1)),
        ("my_tower", (1, 1)),
    ):
        panel.play(Build(kind, square))
    while not panel.game.state.kills:
        panel.play(Wait())
    race = color_defense.race()
    assert panel.errors == race.errors == []
