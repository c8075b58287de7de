package dev.howdah.lint;

import java.util.List;

/** How many workflows, coordinators and bundles were checked, and the findings in file order. */
public record Report(int files, List<Finding> findings) {
  public long count(Finding.Severity severity) {
    return findings.stream().filter(finding -> finding.severity() == severity).count();
  }

  public boolean hasErrors() {
    return count(Finding.Severity.ERROR) > 0;
  }
}
