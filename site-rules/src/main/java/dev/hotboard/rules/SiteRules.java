package dev.hotboard.rules;

import dev.hotboard.events.SignalNames;
import dev.hotboard.events.Text;
import dev.hotboard.history.Step;
import dev.hotboard.ranking.RankingRules;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A site's signals and rankings, all checked, with the built-in ones that it does not define anew. */
public final class SiteRules {
    private static final String SUBJECT = "The rules are";
    public static final int MAX_BYTES = 64 << 10;

    private static final int MAX_DEFINITIONS = 32;

    private final Map<String, SignalRule> signals = new LinkedHashMap<>();
    private final Map<String, Scorer> scorers = new LinkedHashMap<>();
    private final Set<String> personalSources = new HashSet<>();
    private final CountPlan plan;
    private final BoardFilter boards;
    private final RankingRules settings;

    private SiteRules(Options file, RankingRules settings) {
        this.settings = settings;
        Step.BUILT_IN_SIGNALS.forEach(name -> signals.put(name, new SignalRule(name, true, null)));
        definitions(file, "signals", "signal").forEach((name, options) -> signals.put(name, signal(name, options)));
        Map<String, RankingRule> rankings = new LinkedHashMap<>();
        RankingReader reader = new RankingReader(signals.keySet(), settings);
        Presets.rankings(settings)
                .forEach((name, preset) -> rankings.put(name, reader.read(name, new Options(name, preset))));
        definitions(file, "rankings", "ranking")
                .forEach((name, options) -> rankings.put(name, reader.read(name, options)));
        this.boards = BoardFilter.of(file);
        this.plan = new CountPlan(signals, rankings.values(), settings);
        rankings.forEach((name, ranking) -> scorers.put(name, new Scorer(ranking, plan)));
        signals.values().stream()
                .filter(SignalRule::isPersonal)
                .forEach(signal -> personalSources.add(signal.source()));
    }

    /**
     * Reads a rules file.
     *
     * @param bytes YAML or JSON
     * @param settings give the built-in rankings, the defaults, the zone and further unranked boards
     * @throws InvalidRulesException naming the first thing that is wrong
     */
    public static SiteRules parse(byte[] bytes, RankingRules settings) {
        if (bytes.length > MAX_BYTES) {
            throw new InvalidRulesException("The rules are larger than " + (MAX_BYTES >> 10) + " KB.");
        }
        return new SiteRules(
                Options.read(SUBJECT, "the rules", bytes).allowing("signals", "rankings", "boards"), settings);
    }

    /** Rules that {@link #parse} takes, as maps, lists, text, numbers and flags. Written as JSON, they mean the same. */
    public static Map<String, @Nullable Object> asTree(byte[] bytes) {
        return RulesYaml.typed(RulesYaml.read(SUBJECT, bytes));
    }

    /** Rules that {@link #parse} takes, as they were written. */
    public static String asText(byte[] bytes) {
        return RulesYaml.text(bytes);
    }

    public List<String> signalNames() {
        return List.copyOf(signals.keySet());
    }

    public List<String> rankingNames() {
        return List.copyOf(scorers.keySet());
    }

    /** One for each ranking, the built-in ones first. */
    public Collection<Scorer> scorers() {
        return scorers.values();
    }

    public Optional<Scorer> scorer(String ranking) {
        return Optional.ofNullable(scorers.get(ranking));
    }

    /** What to tell someone who has asked for a ranking that these rules lack. */
    public String noSuchRanking(String ranking) {
        return "There is no ranking " + Text.quote(ranking) + "; there are " + String.join(", ", rankingNames()) + ".";
    }

    /**
     * A text that is the same for any rules which give a ranking the same order. It is empty if these lack the ranking.
     * Webhooks store its hash, so it must be the same in every release.
     */
    public String definitionOf(String ranking) {
        return scorer(ranking)
                .map(Scorer::rule)
                .map(rule -> Arrays.asList(
                                rule.score(),
                                rule.score().signals().stream()
                                        .map(signals::get)
                                        .toList(),
                                rule.articles(),
                                rule.events(),
                                rule.halfLife(),
                                rule.above(),
                                rule.size(),
                                rule.variety(),
                                boards,
                                new TreeSet<>(settings.unrankedBoards()),
                                settings.zone())
                        .toString())
                .orElse("");
    }

    /** The signals of the events that are counted with {@code perUser} or {@code writer: false}. */
    public Set<String> personalSources() {
        return personalSources;
    }

    /** Whether the signal of that name is the plain sum of the events of that name. */
    public boolean isPlain(String signal) {
        return new SignalRule(signal, true, null).equals(signals.get(signal));
    }

    /** Whether any list moves on each minute with no event. */
    public boolean dependOnMinute() {
        return !plan.eventWindows.isEmpty() || !plan.articleWindows.isEmpty();
    }

    public boolean ranksBoard(String boardId) {
        return boards.test(boardId) && !settings.unrankedBoards().contains(boardId);
    }

    public RankingRules settings() {
        return settings;
    }

    /** Reads what {@link SignalCounts#toBytes} gave under these rules. */
    public SignalCounts readCounts(byte[] stored) {
        return SignalCounts.read(plan, stored);
    }

    CountPlan plan() {
        return plan;
    }

    private static Map<String, Options> definitions(Options file, String section, String noun) {
        Options all = file.child(section, section);
        if (all.names().size() > MAX_DEFINITIONS) {
            throw all.refusal("there are " + all.names().size() + "; the limit is " + MAX_DEFINITIONS);
        }
        Map<String, Options> definitions = new LinkedHashMap<>();
        all.names().forEach(name -> definitions.put(name, all.child(name, noun + " " + Text.quote(name))));
        return definitions;
    }

    private static SignalRule signal(String name, Options options) {
        options.allowing("of", "writer", "perUser");
        String source = options.text("of").orElse(name);
        for (String named : List.of(name, source)) {
            SignalNames.fault(named).ifPresent(fault -> {
                throw options.refusal("the name " + Text.quote(named) + " " + fault);
            });
        }
        return new SignalRule(
                source,
                options.flag("writer").orElse(true),
                options.integer("perUser", 1, Long.MAX_VALUE).orElse(null));
    }
}
