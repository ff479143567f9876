package dev.hotboard.board.user;

import dev.hotboard.board.Board;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.sql.Database;
import java.util.Optional;
import org.jdbi.v3.core.statement.StatementException;

/** The SQL of {@code hotboard_users}. */
final class Users {
    record Account(long id, String passwordHash) {}

    private final Board board;

    Users(Board board) {
        this.board = board;
    }

    /** Returns the new user's id. */
    long create(String email, String passwordHash, String nickname) {
        try {
            return board.write(change -> {
                change.sql()
                        .execute(
                                "INSERT INTO hotboard_users (id, email, password_hash, nickname, created_at) VALUES (?, ?, ?, ?, ?)",
                                change.id(),
                                email,
                                passwordHash,
                                nickname,
                                change.now());
                return change.id();
            });
        } catch (StatementException failure) {
            if (Database.isDuplicateKey(failure)) {
                throw Problem.conflict((account(email).isPresent() ? "email" : "nickname") + " is taken.");
            }
            throw failure;
        }
    }

    Optional<Account> account(String email) {
        return board.read(sql -> sql.select("SELECT id, password_hash FROM hotboard_users WHERE email = ?", email)
                .map((row, context) -> new Account(row.getLong(1), row.getString(2)))
                .findOne());
    }

    Optional<String> nickname(long id) {
        return board.read(sql -> sql.select("SELECT nickname FROM hotboard_users WHERE id = ?", id)
                .mapTo(String.class)
                .findOne());
    }
}
