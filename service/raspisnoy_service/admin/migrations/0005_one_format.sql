-- Every game is listed, whatever the format in which it was begun. The column's indexes go with it.
ALTER TABLE games DROP format;

-- Correcting a game with real cards after an early end used to set it running again. Unless it was played on, it is over.
UPDATE games g
SET status = CASE newest.type WHEN 'game_finished' THEN 'finished' ELSE 'abandoned' END, news = g.club_id IS NOT NULL
FROM (
    SELECT DISTINCT ON (e.game_id) e.game_id, e.type FROM events e JOIN games r USING (game_id)
    WHERE r.status = 'running'
        AND e.type IN ('round_started', 'round_scored', 'move_taken_back', 'game_finished', 'game_abandoned')
    ORDER BY e.game_id, e.seq DESC
) newest
WHERE newest.game_id = g.game_id AND newest.type IN ('game_finished', 'game_abandoned');
