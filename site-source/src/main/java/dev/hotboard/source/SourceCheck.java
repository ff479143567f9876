package dev.hotboard.source;

import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;

/** Tests, without changing anything, whether a source could run. */
public final class SourceCheck {
    /**
     * What a check has found.
     *
     * @param reachable false if no server answered at all
     * @param faults each is a cause, and then the statements or lines that mend it, on indented lines
     */
    public record Result(boolean reachable, List<String> faults, List<String> notes) {}

    private SourceCheck() {}

    public static Result run(SourceFile file, String password) {
        try (Handle database = file.address().connect(password)) {
            Findings findings = Inspection.of(file, database).findings();
            if (file.boards().only() && file.boards().ids().isEmpty()) {
                findings.note("The file has boards: {only: []}, so no article is listed yet.");
            }
            return new Result(true, findings.faults(), findings.notes());
        } catch (JdbiException failure) {
            ConnectionFault fault = new ConnectionFault(file.address(), failure);
            return new Result(!fault.isOutage(), List.of(fault.message()), List.of());
        }
    }
}
