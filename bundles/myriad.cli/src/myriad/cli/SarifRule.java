package myriad.cli;

/**
 * The SARIF rules: one for each status but {@code proved}, and those for diagnostics about the
 * input.
 */
enum SarifRule {
  VIOLATED("error", "A real run breaks a claim.", "Mend the program or the claim."),
  FAILED(
      "error",
      "A step does not preserve a claim.",
      "If no run can reach the state before the step, add an invariant that rules it out."),
  BLOCKED("warning", "A proof needs a claim that is not proved.", "Mend that claim first."),
  VACUOUS("error", "No initial state exists.", "Remove one of the assumptions that clash."),
  UNKNOWN("warning", "A claim was neither proved nor refuted.", "The message says what to try."),
  INPUT_ERROR("error", "The input has an error.", "Nothing is verified until it is mended."),
  INPUT_WARNING("warning", "The input may not mean what it seems to.", "Check what it says.");

  private final String level;
  private final String meaning;
  private final String advice;

  SarifRule(String level, String meaning, String advice) {
    this.level = level;
    this.meaning = meaning;
    this.advice = advice;
  }

  SarifObject descriptor() {
    return new SarifObject()
        .with("id", ResultWording.of(this))
        .with("shortDescription", SarifObject.message(meaning))
        .with("fullDescription", SarifObject.message(meaning + " " + advice))
        .with("help", SarifObject.message(advice))
        .with("defaultConfiguration", new SarifObject().with("level", level));
  }

  /** A builder for a result of this rule. */
  SarifObject result() {
    return new SarifObject()
        .with("ruleId", ResultWording.of(this))
        .with("ruleIndex", ordinal())
        .with("level", level);
  }
}
