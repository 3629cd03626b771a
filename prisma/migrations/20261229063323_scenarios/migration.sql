-- CreateTable
CREATE TABLE "scenarios" (
    "id" UUID NOT NULL,
    "author_id" UUID,
    "document" TEXT NOT NULL,
    "bytes" INTEGER NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "scenarios_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "scenarios_author_id_created_at_id_idx" ON "scenarios"("author_id", "created_at", "id");

-- AddForeignKey
ALTER TABLE "scenarios" ADD CONSTRAINT "scenarios_author_id_fkey" FOREIGN KEY ("author_id") REFERENCES "players"("id") ON DELETE SET NULL ON UPDATE CASCADE;
