"""The chapter's exercises, in the order that its lessons set them."""

from games.rajans_conquest.exercises import campaign, interface, realm, war

EXERCISES = [*realm.EXERCISES, *interface.EXERCISES, *war.EXERCISES, *campaign.EXERCISES]
