package dev.hotboard.app.rejects;

import dev.hotboard.app.settings.Settings;
import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** The parent of {@code list}, {@code retry} and {@code drop}, which says what they work on. */
abstract class RejectsCommand {
    /** What one reject is called. */
    abstract String noun();

    /** @throws StartupException if a setting is missing */
    abstract RejectStore open(Settings settings);

    /** Returns how many rejects the work met, and fails if it met none with the id. */
    final long apply(Settings settings, Optional<String> id, ToLongFunction<RejectStore> work) {
        long count;
        try (RejectStore store = open(settings)) {
            count = work.applyAsLong(store);
        } catch (StartupException explained) {
            throw explained;
        } catch (RuntimeException failure) {
            throw new StartupException("Cannot work on the " + noun() + "s: " + Causes.summary(failure), failure);
        }
        if (count == 0 && id.isPresent()) {
            throw new StartupException("There is no " + noun() + " with the id " + Text.quote(id.get()) + ".");
        }
        return count;
    }

    final String counted(long count) {
        return count + " " + noun() + (count == 1 ? "" : "s");
    }
}
