"""The reference answers of Arena Duel."""
