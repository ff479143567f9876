package dev.hotboard.app.chaos;

import dev.hotboard.plumbing.testing.ApiClient;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A gateway and two instances of each other role, every one a process. */
final class Fleet implements AutoCloseable {
    static final List<String> PAIRED_ROLES = List.of("write", "relay", "ranker", "query");

    private final List<Member> members = new ArrayList<>();

    Fleet(Path directory, Map<String, String> settings) {
        for (String role : PAIRED_ROLES) {
            members.add(new Member(role, 0, directory, settings));
            members.add(new Member(role, 1, directory, settings));
        }
        members.add(new Member("gateway", 0, directory, settings));
    }

    List<Member> of(String role) {
        return members.stream().filter(member -> member.role.equals(role)).toList();
    }

    ApiClient gateway() {
        return of("gateway").get(0).process().api();
    }

    /** Fails if one has ended by itself. */
    void awaitReady() {
        members.forEach(member -> member.process().awaitReady());
    }

    /** As a supervisor would, so that a long run goes on to its count. Returns their names. */
    List<String> restartThoseThatEnded() {
        List<Member> ended = members.stream()
                .filter(member -> !member.process().handle().isAlive())
                .toList();
        for (Member member : ended) {
            member.kill();
            member.start();
        }
        return ended.stream().map(member -> member.name).toList();
    }

    boolean isReady() {
        return members.stream()
                .allMatch(member -> member.process().api().get("/health/ready").status() == 200);
    }

    @Override
    public void close() {
        members.forEach(Member::close);
    }
}
