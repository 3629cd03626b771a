-- AlterTable
ALTER TABLE "players" ADD COLUMN     "feed_dropped" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "feed_last" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "tokens" ADD COLUMN     "expires_at" TIMESTAMPTZ(3),
ADD COLUMN     "label" TEXT,
ADD COLUMN     "scopes" TEXT;

-- CreateTable
CREATE TABLE "feed_items" (
    "player_id" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "written_at" TIMESTAMPTZ(6) NOT NULL,
    "match_id" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "type" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "feed_items_pkey" PRIMARY KEY ("player_id","position","written_at","match_id","version","type")
);

-- CreateIndex
CREATE INDEX "feed_items_at_idx" ON "feed_items"("at");
