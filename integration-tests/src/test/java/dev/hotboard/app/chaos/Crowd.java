package dev.hotboard.app.chaos;

import dev.hotboard.app.chaos.Visitors.Article;
import dev.hotboard.app.chaos.Visitors.Undoable;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;

/** Chooses what the board's visitors do next. Safe for many threads. */
final class Crowd {
    private static final int BOARDS = 6;

    private final Visitors visitors;
    private final List<String> articles = new CopyOnWriteArrayList<>();
    private final Queue<Article> changeable = new ConcurrentLinkedQueue<>();
    private final Queue<Undoable> undoable = new ConcurrentLinkedQueue<>();

    Crowd(Visitors visitors) {
        this.visitors = visitors;
    }

    void act(Random random) {
        int roll = random.nextInt(100);
        if (roll < 4 || articles.isEmpty()) {
            visitors.post("board-" + random.nextInt(BOARDS)).ifPresent(article -> {
                articles.add(article.id());
                changeable.add(article);
            });
            return;
        }
        // Mostly the newest, so that articles keep entering the lists.
        int count = articles.size();
        String article = articles.get(count - 1 - (int) (count * Math.pow(random.nextDouble(), 4)));
        if (roll < 5) {
            Optional.ofNullable(changeable.poll()).ifPresent(visitors::delete);
        } else if (roll < 9) {
            Optional.ofNullable(changeable.poll()).flatMap(visitors::edit).ifPresent(changeable::add);
        } else if (roll < 55) {
            (roll < 37 ? visitors.like(article) : visitors.comment(article))
                    .filter(done -> roll % 3 == 0)
                    .ifPresent(undoable::add);
        } else if (roll < 68) {
            Optional.ofNullable(undoable.poll()).ifPresent(visitors::undo);
        } else if (roll < 94) {
            visitors.view(article);
        } else {
            visitors.read(roll % 2 == 0 ? "/api/rankings/trending" : "/api/articles/" + article);
        }
    }
}
