-- Searches are now folded further, for instance every apostrophe to one. The bot folds older rows again, a few at a time.
ALTER TABLE listings ADD COLUMN refolded BIGINT NOT NULL DEFAULT 0;
CREATE INDEX listings_to_refold ON listings (battle) WHERE refolded = 0;
