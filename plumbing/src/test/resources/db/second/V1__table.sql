CREATE TABLE second_part AS SELECT 'second' AS part;
