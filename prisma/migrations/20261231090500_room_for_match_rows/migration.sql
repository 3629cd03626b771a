-- Every command rewrites its match's row, of up to 2 KB. A new version that fits in the same page writes to no index,
-- and the old one's room is used again without a vacuum. In full pages most did not fit. Rows already there stay as they are.
ALTER TABLE "matches" SET (fillfactor = 50);
