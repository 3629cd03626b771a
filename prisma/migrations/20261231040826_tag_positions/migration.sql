-- AlterTable
ALTER TABLE "match_tags" ADD COLUMN     "position" INTEGER NOT NULL DEFAULT 0;

UPDATE "match_tags" SET "position" = "matches"."position" FROM "matches" WHERE "id" = "match_id" AND "matches"."position" > 0;

-- CreateIndex
CREATE INDEX "match_tags_tag_position_idx" ON "match_tags"("tag", "position");
