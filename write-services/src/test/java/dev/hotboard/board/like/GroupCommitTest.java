package dev.hotboard.board.like;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class GroupCommitTest {
    private static final Duration FOR_EVER = Duration.ofHours(1);

    private final List<List<String>> groups = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Boolean> unstuck = new CompletableFuture<>();

    @Test
    void thoseWhoComeDuringAPieceOfWorkShareTheNextAndEachGetsItsOwnResult() {
        GroupCommit<String, Integer> groupCommit = new GroupCommit<>(this::lengths, FOR_EVER);
        List<CompletableFuture<Integer>> results = waiting(groupCommit, "stuck", "a", "bb", "ccc");
        unstuck.complete(true);

        assertThat(results).map(CompletableFuture::join).containsExactly(5, 1, 2, 3);
        assertThat(groups).containsExactly(List.of("stuck"), List.of("a", "bb", "ccc"));
    }

    @Test
    void aFailureReachesItsWholeGroupAndNoOther() {
        GroupCommit<String, Integer> groupCommit = new GroupCommit<>(this::lengths, FOR_EVER);
        List<CompletableFuture<Integer>> results = waiting(groupCommit, "stuck", "a", "bad");
        unstuck.complete(true);

        assertThat(results.get(0).join()).isEqualTo(5);
        for (CompletableFuture<Integer> failed : results.subList(1, 3)) {
            assertThatThrownBy(failed::join).hasRootCauseInstanceOf(StackOverflowError.class);
        }
        assertThat(groupCommit.submit("next")).isEqualTo(4);
    }

    @Test
    void aStuckGroupDoesNotHoldUpLaterOnes() {
        GroupCommit<String, Integer> groupCommit = new GroupCommit<>(this::lengths, Duration.ofMillis(1));
        CompletableFuture<Integer> stuck = waiting(groupCommit, "stuck").get(0);

        assertThat(List.of(groupCommit.submit("a"), groupCommit.submit("bb"))).containsExactly(1, 2);
        assertThat(stuck).isNotDone();
        unstuck.complete(true);
        assertThat(stuck.join()).isEqualTo(5);
    }

    private List<Integer> lengths(List<String> items) {
        groups.add(List.copyOf(items));
        if (items.contains("stuck")) {
            unstuck.join();
        }
        if (items.contains("bad")) {
            throw new StackOverflowError();
        }
        return items.stream().map(String::length).toList();
    }

    /** Submits each item from a thread of its own, once the one before it waits. */
    private static List<CompletableFuture<Integer>> waiting(GroupCommit<String, Integer> groupCommit, String... items) {
        List<CompletableFuture<Integer>> results = new CopyOnWriteArrayList<>();
        for (String item : items) {
            results.add(CompletableFuture.supplyAsync(() -> groupCommit.submit(item), call -> {
                Thread caller = new Thread(call);
                caller.start();
                await().until(caller::getState, Set.of(Thread.State.WAITING, Thread.State.TIMED_WAITING)::contains);
            }));
        }
        return results;
    }
}
