-- AlterTable
ALTER TABLE "matches" ADD COLUMN     "position" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "tagged" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "players" ADD COLUMN     "collection" TEXT;

-- AlterTable
ALTER TABLE "squads" ADD COLUMN     "share_code" TEXT;

-- CreateTable
CREATE TABLE "card_tallies" (
    "period" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "card" TEXT NOT NULL,
    "mission" TEXT NOT NULL,
    "faction" TEXT NOT NULL,
    "played_by" TEXT NOT NULL,
    "games" INTEGER NOT NULL,
    "wins" INTEGER NOT NULL,
    "draws" INTEGER NOT NULL,

    CONSTRAINT "card_tallies_pkey" PRIMARY KEY ("kind","period","mission","faction","played_by","card")
);

-- CreateTable
CREATE TABLE "counters" (
    "name" TEXT NOT NULL,
    "value" INTEGER NOT NULL,

    CONSTRAINT "counters_pkey" PRIMARY KEY ("name")
);

-- CreateIndex
CREATE INDEX "matches_tagged_idx" ON "matches"("tagged");

-- CreateIndex
CREATE INDEX "matches_status_position_finished_at_idx" ON "matches"("status", "position", "finished_at");

-- CreateIndex
CREATE UNIQUE INDEX "squads_share_code_key" ON "squads"("share_code");
