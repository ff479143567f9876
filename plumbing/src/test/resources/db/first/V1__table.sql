CREATE TABLE first_part AS SELECT 'first' AS part;
