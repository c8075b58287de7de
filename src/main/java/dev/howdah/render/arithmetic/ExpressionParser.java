package dev.howdah.render.arithmetic;

import dev.howdah.model.Column;
import dev.howdah.model.LakeType;
import dev.howdah.model.SqlFragment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Parses the operands and arithmetic of an expression, and copies all other syntax unchanged. */
final class ExpressionParser {
  /** From the lowest precedence to the highest. */
  private static final List<Set<String>> OPERATORS =
      List.of(
          Set.of("|"), Set.of("&"), Set.of("+", "-"), Set.of("*", "/", "%", "div"), Set.of("^"));

  private static final Set<String> SIGNS = Set.of("+", "-", "~");
  private static final Set<String> CASE_CLAUSES = Set.of("when", "then", "else", "end");
  private static final String KEYWORD =
      "and|or|not|is|in|i?like|rlike|regexp|escape|between|div|as|from|for|distinct|interval|when|then|else|end";
  private static final String INTERVAL_UNIT = "(year|month|week|day|hour|minute|second)s?";

  /** Each with the space that precedes it. */
  private final List<String> tokens = new ArrayList<>();

  private final Map<String, NumericType> columnTypes = new HashMap<>();
  private int position;

  ExpressionParser(String expression, List<Column> columns) {
    String space = "";
    for (SqlFragment.Part part : SqlFragment.parse(expression, SqlFragment.Syntax.HIVE).parts()) {
      if (!part.text().isBlank()) {
        tokens.add(space + part.text());
      }
      space = part.text().isBlank() ? " " : "";
    }
    columns.forEach(column -> columnTypes.put(column.name(), NumericType.of(column.type())));
  }

  Term parseAll() {
    return parseUntil(Set.of());
  }

  /** Operands with any other tokens between them, such as a comparison. */
  private Term parseUntil(Set<String> terminators) {
    List<Term> parts = new ArrayList<>();
    while (position < tokens.size() && !terminators.contains(peekWord(0))) {
      parts.add(startsOperand(0) ? parseOperators(0) : Term.of(takeToken(), NumericType.OTHER));
    }
    return parts.size() == 1 ? parts.get(0) : joinTerms(parts, NumericType.OTHER);
  }

  private Term parseOperators(int level) {
    if (level == OPERATORS.size()) {
      return parseOperand();
    }
    Term left = parseOperators(level + 1);
    while (OPERATORS.get(level).contains(peekWord(0)) && startsOperand(1)) {
      left = left.applyOperator(takeToken(), parseOperators(level + 1));
    }
    return left;
  }

  private Term parseOperand() {
    if (SIGNS.contains(peekWord(0))) {
      String sign = takeToken();
      return parseOperand().applySign(sign);
    }
    Term term = parsePrimary();
    while (true) {
      if (peekWord(0).equals("[")) {
        term =
            joinTerms(
                List.of(
                    term, takeSyntax(), parseUntil(Set.of("]", ")")).restoreInt(), takeSyntax()),
                NumericType.OTHER);
      } else if (peekWord(0).equals(".")) {
        term = joinTerms(List.of(term, takeSyntax(), takeSyntax()), NumericType.OTHER);
      } else if (peekWord(0).matches(INTERVAL_UNIT)) {
        Term amount = term.restoreInt();
        String sql = amount.equals(term) ? term.sql() : " (" + amount.sql().strip() + ")";
        term = Term.of(sql + takeToken(), NumericType.OTHER, List.of(amount));
      } else {
        return term;
      }
    }
  }

  private Term parsePrimary() {
    String word = peekWord(0);
    String token = takeToken();
    if (word.equals("(")) {
      Term inner = parseUntil(Set.of(")"));
      return inner.withSql(token + inner.sql() + takeToken());
    }
    if (word.equals("case")) {
      return parseCase(token);
    }
    if (peekWord(0).equals("(")) {
      return word.equals("cast")
          ? parseCast(token + takeToken())
          : parseCall(word, token + takeToken());
    }
    return Term.of(
        token, columnTypes.getOrDefault(word.replace("`", ""), NumericType.ofLiteral(word)));
  }

  private Term parseCast(String start) {
    Term operand = parseUntil(Set.of("as", ")"));
    String keyword = peekWord(0).equals("as") ? takeToken() : "";
    String typeName = parseUntil(Set.of(")")).sql();
    NumericType type =
        LakeType.parse(typeName.replaceAll("(?i)integer|smallint|tinyint", "int"))
            .map(NumericType::of)
            .orElse(NumericType.OTHER);
    return Term.of(
        start + operand.sql() + keyword + typeName + takeToken(),
        type,
        List.of(type.equals(NumericType.INT) ? operand.requireIntRange() : operand));
  }

  private Term parseCall(String function, String start) {
    List<Term> arguments = new ArrayList<>();
    StringBuilder sql = new StringBuilder(start);
    String separator;
    do {
      Term argument = parseUntil(Set.of(",", ")"));
      arguments.add(
          HiveFunctions.acceptsBigint(function, arguments.size())
              ? argument
              : argument.restoreInt());
      separator = takeToken();
      sql.append(arguments.get(arguments.size() - 1).sql()).append(separator);
    } while (separator.endsWith(","));
    NumericType type =
        HiveFunctions.findResultType(function, arguments.stream().map(Term::type).toList());
    if (function.equals("if") && arguments.size() == 3) {
      List<Term> branches = arguments.subList(1, 3);
      String selector =
          "if(%s, %s, %s)"
              .formatted(
                  arguments.get(0).sql(),
                  describeOverflow(branches.get(0)),
                  describeOverflow(branches.get(1)));
      return selectBranch(
          Term.of(sql.toString(), type, arguments.subList(0, 1)), branches, selector);
    }
    return Term.of(sql.toString(), type, arguments);
  }

  private Term parseCase(String start) {
    List<Term> conditions = new ArrayList<>();
    List<Term> branches = new ArrayList<>();
    StringBuilder sql = new StringBuilder();
    StringBuilder selector = new StringBuilder();
    String keyword = start;
    while (!keyword.isEmpty() && !keyword.strip().equalsIgnoreCase("end")) {
      Term clause = parseUntil(Set.of("when", "then", "else", "end", ")"));
      boolean isBranch = keyword.strip().matches("(?i)then|else");
      (isBranch ? branches : conditions).add(clause);
      sql.append(Term.concat(keyword, clause.sql()));
      selector.append(
          isBranch
              ? keyword + " " + describeOverflow(clause) + " "
              : Term.concat(keyword, clause.sql()));
      keyword = CASE_CLAUSES.contains(peekWord(0)) ? takeToken() : "";
    }
    NumericType type = NumericType.findCommonType(branches.stream().map(Term::type).toList());
    return selectBranch(
        Term.of(sql + keyword, type, conditions), branches, selector.toString().strip() + " END");
  }

  /** An overflow counts only in the branch that a row takes, which the selector evaluates. */
  private static Term selectBranch(Term conditional, List<Term> branches, String selector) {
    List<String> overflows = new ArrayList<>(conditional.overflows());
    if (branches.stream().anyMatch(branch -> !branch.endChain().overflows().isEmpty())) {
      overflows.add(selector);
    }
    return new Term(conditional.sql(), conditional.type(), overflows, Optional.empty());
  }

  private static String describeOverflow(Term term) {
    List<String> overflows = term.endChain().overflows();
    return overflows.isEmpty() ? "false" : String.join(" OR ", overflows);
  }

  private static Term joinTerms(List<Term> parts, NumericType type) {
    return Term.of(parts.stream().map(Term::sql).reduce("", Term::concat), type, parts);
  }

  private boolean startsOperand(int offset) {
    int index = offset;
    while (SIGNS.contains(peekWord(index))) {
      index++;
    }
    String word = peekWord(index);
    return word.matches("(?s)[(\\w'\"`].*") && !word.matches(KEYWORD);
  }

  /** A token ahead in lower case, or empty text past the end. */
  private String peekWord(int offset) {
    int index = position + offset;
    return index < tokens.size() ? tokens.get(index).strip().toLowerCase(Locale.ROOT) : "";
  }

  private String takeToken() {
    return position < tokens.size() ? tokens.get(position++) : "";
  }

  private Term takeSyntax() {
    return Term.of(takeToken(), NumericType.OTHER);
  }
}
