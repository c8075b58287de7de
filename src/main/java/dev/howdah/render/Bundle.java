package dev.howdah.render;

import java.util.List;

/** The coordinators of several deployed models, started as one job. */
public record Bundle(String name, List<Member> members) {
  /** All else that a member needs comes from the defaults that are deployed with it. */
  public record Member(String model, String appRoot, String start, String end) {}

  public String xml() {
    return Templates.render("bundle.xml", "bundle", this);
  }
}
