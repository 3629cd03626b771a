-- Release 1 noted that a clock had ended a match only in the last update's action. A match's views read its lobby.
WITH forfeited AS (
  UPDATE "match_updates" u SET "snapshot" = regexp_replace(u."snapshot", '"lobby":[{]', '"lobby":{"endedByClock":true,')
  FROM "matches" m
  WHERE m."status" = 'finished' AND u."match_id" = m."id" AND u."version" = m."version"
    AND u."action" LIKE '{"type":"concede",%"by":"clock"}'
    AND m."standing" LIKE '%"reason":"concession"%'
  RETURNING u."match_id"
)
UPDATE "matches" SET "lobby" = '{"endedByClock":true,' || substr("lobby", 2) WHERE "id" IN (SELECT "match_id" FROM forfeited);
