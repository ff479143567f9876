package dev.hotboard.app.audit;

import dev.hotboard.history.ArticleFacts;
import dev.hotboard.ranking.Counts;
import dev.hotboard.rules.SignalCounts;
import dev.hotboard.rules.SiteRules;

/** What the ranker knows of an article, with its counts under the served rules and what they omit of excluded users. */
record ServedArticle(String id, SiteRules rules, ArticleFacts facts, SignalCounts counts, Counts omitted) {}
