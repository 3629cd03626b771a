-- AlterTable
ALTER TABLE "matches" ADD COLUMN     "orders" TEXT;
