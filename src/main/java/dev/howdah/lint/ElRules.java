package dev.howdah.lint;

import java.util.Comparator;
import java.util.SortedSet;
import javax.el.ELException;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.apache.el.lang.ExpressionBuilder;
import org.apache.el.parser.AstDotSuffix;
import org.apache.el.parser.AstFunction;
import org.apache.el.parser.AstIdentifier;
import org.apache.el.parser.AstValue;
import org.apache.el.parser.TokenMgrError;

/** Checks every ${...} with the parser that Oozie 5.2 uses. */
final class ElRules {
  private static final int MOST_TYPOS = 3;

  private final AppKind kind;
  private final SortedSet<String> functions;

  ElRules(AppKind kind) {
    this.kind = kind;
    this.functions = ElFunctions.of(kind);
  }

  void check(Element element, Findings findings) {
    // Oozie does not evaluate these.
    if (element.is("parameters", "description")) {
      return;
    }
    element.values().forEach(value -> checkText(value, element.line(), findings));
    element.children().forEach(child -> check(child, findings));
  }

  private void checkText(String text, int line, Findings findings) {
    if (text.contains("#{")) {
      findings.warning(
          line,
          "Oozie 5.2 evaluates #{, and earlier releases do not",
          "Write ${'#'}{ for the text.");
    }
    if (text.contains("\\${")) {
      findings.warning(
          line,
          "Oozie 5.2 takes \\${ as text, and earlier releases evaluate it",
          "Write ${'$'}{ for the text.");
    }
    if (!text.contains("${")) {
      return;
    }
    try {
      checkTerm(ExpressionBuilder.createNode(text.replace("#{", "# {")), line, findings);
    } catch (ELException | TokenMgrError e) {
      findings.error(
          line,
          "the expression in '" + text + "' cannot be parsed",
          "Check its brackets, quotes and operators, or write ${'$'}{ for the text ${.");
    } catch (StackOverflowError e) {
      findings.error(line, "the expression is nested too deeply", "Simplify it.");
    }
  }

  private void checkTerm(org.apache.el.parser.Node term, int line, Findings findings) {
    if (term instanceof AstFunction call) {
      String name = call.getOutputName().replaceFirst("^:", "");
      if (!functions.contains(name)) {
        findings.error(line, "a " + kind.noun() + " has no function " + name, adviceFor(name));
      }
    }
    if (kind == AppKind.WORKFLOW
        && term instanceof AstValue
        && term.jjtGetChild(0) instanceof AstIdentifier first
        && term.jjtGetChild(1) instanceof AstDotSuffix second) {
      String name = first.getImage() + "." + second.getImage();
      findings.error(
          line,
          "a variable's name cannot hold a dot, as in " + name,
          "Read the property with wf:conf('NAME').");
    }
    for (int index = 0; index < term.jjtGetNumChildren(); index++) {
      checkTerm(term.jjtGetChild(index), line, findings);
    }
  }

  private String adviceFor(String unknown) {
    LevenshteinDistance typos = new LevenshteinDistance(MOST_TYPOS);
    return functions.stream()
        .filter(function -> typos.apply(unknown, function) >= 0)
        .min(Comparator.comparing((String function) -> typos.apply(unknown, function)))
        .map(nearest -> "Did you mean " + nearest + "?")
        .orElse("Use one that it has, or pass the value in as a property.");
  }
}
