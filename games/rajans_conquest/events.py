"""What may strike at the end of a month. The numbers are gold, food, troops and morale."""

from games.rajans_conquest.cards import card

EVENTS = {
    "Dragon!": card(
        "herald",
        "A dragon has settled on the granary roof, and is looking at the sheep.",
        ("Feed it until it leaves", 0, -18, 0, 2),
        ("Drive it off", 0, 0, -8, 7),
        ("Bribe it with treasure", -18, 0, 0, 3),
    ),
    "The river rises": card(
        "herald",
        "After nine days of rain, the river is in the high street.",
        ("Save the grain first", 0, 4, 0, -7),
        ("Save the houses first", 0, -14, 0, 4),
        ("Hire every boat", -14, 0, 0, 3),
    ),
    "Spotted fever": card(
        "herald",
        "Fever has broken out in the barracks, and the town is frightened.",
        ("Send for physicians", -15, 0, 0, 2),
        ("Seal the barracks", 0, 0, -7, 3),
        ("Draft townsfolk to fill the gaps", 0, 0, 2, -8),
    ),
    "A falling star": card(
        "herald",
        "A star has landed in a cabbage field. It is made of fine black iron.",
        ("Forge it into blades", -6, 0, 9, 0),
        ("Sell it to scholars", 20, -5, 0, 0),
        ("Build it a shrine", 0, -5, 0, 9),
    ),
    "Golden harvest": card(
        "herald",
        "The wheat stands higher than the reapers. There are not enough hands.",
        ("Send the army to reap", 0, 26, -3, 0),
        ("Hire reapers", -7, 24, 0, 0),
        ("Let all keep what they cut", -3, 0, 0, 9),
    ),
    "Mutiny": card(
        "herald",
        "The third company has locked its captain in the pantry.",
        ("Pay what they ask", -14, 0, 2, 0),
        ("Dismiss the ringleaders", 4, 0, -7, 0),
        ("Double their rations", 0, -14, 0, 3),
    ),
    "Shipwreck": card(
        "herald",
        "A treasure galley lies on the rocks, and the tide is coming in.",
        ("Save the cargo", 22, 0, 0, -4),
        ("Save the crew", 0, -5, 8, 1),
        ("Save the ship's cat first", -2, 0, 0, 7),
    ),
    "Locusts": card(
        "herald",
        "A brown cloud is coming over the hill, and it is humming.",
        ("Light smoke fires", -12, 2, 0, 0),
        ("Fry them and eat them", 0, 6, 0, -7),
        ("Enlist the ruined farmers", 0, -17, 4, 0),
    ),
    "Fire in the night": card(
        "herald",
        "The bakers' quarter is alight, and the wind is getting up.",
        ("Send in the soldiers", 0, 0, -6, 5),
        ("Rebuild at your own cost", -16, 0, 0, 5),
        ("Guard the treasury", 3, -8, 0, -3),
    ),
    "The pretender": card(
        "herald",
        "A man with a birthmark says that the throne is his. He has a crowd.",
        ("Buy him a distant villa", -13, 0, 0, 2),
        ("Seize his war chest", 10, 0, -4, -4),
        ("Make him a general", 0, 0, 6, -7),
    ),
    "The sun goes out": card(
        "herald",
        "At noon the sky turns black. Everyone looks at you.",
        ("Command it to come back", -3, 0, 0, 8),
        ("Sell candles", 15, 0, 0, -3),
        ("Call it a sign of war", 0, 0, 7, -3),
    ),
    "Wolf winter": card(
        "herald",
        "Snow has shut the roads, and there are tracks around the folds.",
        ("Open the granary", 0, -15, 0, 5),
        ("Hunt the packs for fur", 7, 0, -6, 0),
        ("Ration everything", 0, 5, 0, -7),
    ),
    "A giant wakes": card(
        "herald",
        "The hill behind the castle has sat up, and asks what year it is.",
        ("Enlist her", 0, -18, 14, 0),
        ("Pay her to plough", -8, 22, 0, 0),
        ("Mine where she lay", 18, 0, 0, -4),
    ),
    "The empty vault": card(
        "herald",
        "Thieves have tunnelled into the vault. They left a thank-you note.",
        ("Chase them over the border", 5, 0, -6, 0),
        ("Raise an emergency tax", 4, 0, 0, -6),
        ("Own up and bear the loss", -14, 0, 0, 4),
    ),
}
