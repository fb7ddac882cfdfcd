"""What the world says."""

from games.wizards_quest.content import SUNBEAM_STRENGTH
from games.wizards_quest.puzzles import PUZZLES

OPENING = "The sunrise has been stolen, and locked in a chest on the summit. Go and let it out!"
QUESTION = "Would you like instructions?"
INSTRUCTIONS = (
    "Walk with the arrow keys. X looks around, or talks to somebody near: they know each monster's weakness. "
    "Walk into chests and shrines. In battle, press an action's number, or press Enter and type its name. "
    "Beat the three guardians and open the last chest."
)
EXPLORING_HELP = (
    "Arrows walk, X looks or talks, S saves and L loads. Press Enter to type: look, bag, help, save, load, "
    "new, or export and import to share a save. Monsters beside the path are optional, but guard good things."
)
BATTLE_HELP = (
    "Cast {spells}. Found spells work once a battle. A shield stops most of the next blow. "
    "Items ignore a monster's defences. Help and look (X) cost no turn."
)
SHRINE_HELP = (
    "Press a piece's number, click it, or type its name. Touch a piece again to take it back. "
    "X steps back. You can return, or walk on without this sunbeam."
)
VICTORY = "The lid flies open, and morning pours out over the world. You have won!"
DEFEAT = "Your hat rolls away down the path. You have lost."

FOCUS_NOTES = {
    "power": "Power: heavy spells, lasting burns, more health",
    "speed": "Speed: more turns and a free shield, but frail",
}
DIFFICULTY_NOTES = {
    "normal": "Normal: you heal after every battle",
    "hard": "Hard: wounds stay, more spells to find",
    "nightmare": "Nightmare: as hard, and monsters seal spells",
}
PLACES = {
    "meadow": "The larks have waited three weeks for dawn. Brambles choke the way east, except for one patch "
    "where somebody dropped a candle. Nothing has grown back there.",
    "marsh": "Lanterns sway over black water. A royal menu is nailed to a tree: 'His Majesty will swallow "
    "either of the last two dishes again. Surprises give him hiccups.'",
    "cave": "Every crystal hums one note. Some have been split from top to bottom by lightning. "
    "One miner's helmet is as flat as a plate, but the shield beside it is hardly scratched.",
    "volcano": "The ground is too hot to stand still on. A shed dragon scale lies in the last patch of snow. "
    "The cold has made it as brittle as toffee.",
    "summit": "You are above the clouds. Light leaks from the keyhole of a great golden chest, just ahead. "
    "Moth dust glitters on the snow, around the scorch mark of somebody's own fireball.",
}
PEOPLE = {
    "granny": (
        "Granny Thistle",
        "Off to fetch the sunrise? Bramblejaw blocks the road. Hurt him and he just "
        "grows back, unless the last "
        "thing to hit him was fire. That is how I do my weeding.",
        "Wander up and down as you go, dear. Folk leave chests in the oddest places. And press S to save!",
        "Five sunbeams got away from the dragon, and hid in shrines. There is one just past my oak. "
        "Coax them out, and your spells will be the stronger for it.",
    ),
    "angler": (
        "Perch the angler",
        "King Gulp swallows any kind of magic that was among the last two thrown at him. "
        "Keep all three going "
        "round: fire, lightning, ice, fire...",
        "You can sneak by along the near side. But they say he sits beside a spell that pulls down a star.",
    ),
    "miner": (
        "Dot the miner",
        "When Old Rumble lifts his arms, get your shield up, quick! The rest of the time, use lightning. "
        "It runs right down his cracks.",
        "Flicker never stays the same. Ice her when she's red-hot, burn her when she's frosty, and use "
        "lightning when she's dripping.",
    ),
    "knight": (
        "Sir Singed",
        "At three heat, Cindermaw breathes. Ask my eyebrows. Ice cools her right down and makes her brittle, "
        "and then lightning hits twice as hard. Ice, lightning, ice, lightning!",
        "Fire only makes her hotter. And do not trust your shield too far: her tail sweeps under it.",
        "One of those chests has teeth. Spells bounce off his lid, but let him bite your "
        "shield and it jams open.",
    ),
    "stargazer": (
        "Nova the stargazer",
        "Vesper likes the dark, and is sitting on the last shrine. At full moon her wings are mirrors, so "
        "raise your shield or throw something. Save your best spells for the new moon.",
        "The chest is just over there. But think what a morning it would be with all five sunbeams!",
    ),
}
FORMS = {
    "shut": "shut tight",
    "open": "jammed open",
    "hot": "red-hot",
    "frosty": "frosty",
    "dripping": "dripping",
    "half_moon": "half moon",
    "full_moon": "full moon!",
    "new_moon": "new moon",
}
CHALLENGES = {
    "troll": "Get off my lawn. I AM the lawn!",
    "golem": "WHO. IS. MAKING. THAT. NOISE.",
    "dragon": "I took the sunrise because I like to sleep late.",
    "toad": "Ah, the dessert has walked in by itself.",
    "wisp": "Guess what I am! Wrong! Guess again!",
    "mimic": "Nothing to see here. Just treasure. Come closer.",
    "moth": "Three weeks of lovely night, and YOU want to switch it off.",
    "doodle": "Somebody drew me, and now it is YOUR problem!",
}
HEXES = {
    "troll": "ties up your {spell} in creepers",
    "golem": "shakes the word for {spell} out of your head",
    "dragon": "smothers your {spell} in smoke",
    "toad": "licks {spell} off the page",
    "wisp": "hides your {spell} behind her back",
    "mimic": "locks {spell} away under his lid",
    "moth": "nibbles a hole in your {spell}",
    "doodle": "rubs out your {spell}",
}


def sunbeam_found(count: int) -> str:
    return (
        f"That makes {count} of {len(PUZZLES)}. Your spells are now {count * SUNBEAM_STRENGTH:.0%} stronger."
    )
