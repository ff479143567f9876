package dev.hotboard.source;

import java.util.ArrayList;
import java.util.List;

/**
 * A table with all the entries of the file that name it.
 *
 * @param columns those that are read: the primary key's, and then the ones that the entries name
 */
record MappedTable(Table table, List<Column> columns, List<RowMapper> mappers) {
    TableName name() {
        return table.name();
    }

    List<String> keyOf(Row row) {
        return row.key(table.key().size());
    }

    List<Claim> claimsOf(Row row) {
        List<Claim> claims = new ArrayList<>(2);
        for (RowMapper mapper : mappers) {
            Claim claim = mapper.claimOf(row);
            if (claim != null) {
                claims.add(claim);
            }
        }
        return claims;
    }

    boolean hasArticles() {
        return mappers.stream().anyMatch(mapper -> mapper.mapping().kind() == Mapping.Kind.ARTICLES);
    }
}
