package myriad.ui.preferences;

import java.time.Duration;
import myriad.engine.task.Options;
import org.eclipse.core.runtime.preferences.AbstractPreferenceInitializer;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.ui.preferences.ScopedPreferenceStore;

/** The stored preferences. Their defaults are those of the command line. */
public final class Settings extends AbstractPreferenceInitializer {
  static final String WORKERS = "workers";
  static final String BUDGET = "budgetSeconds";
  static final String SEARCH_BUDGET = "searchBudgetSeconds";
  static final String CACHE = "cache";

  @Override
  public void initializeDefaultPreferences() {
    Options defaults = Options.defaults();
    IPreferenceStore store = store();
    store.setDefault(WORKERS, defaults.jobs());
    store.setDefault(BUDGET, defaults.budget().toSeconds());
    store.setDefault(SEARCH_BUDGET, defaults.searchBudget().toSeconds());
    store.setDefault(CACHE, defaults.cache().isPresent());
  }

  /** The options for a run that starts now. A value that is out of range is clamped. */
  public static Options options() {
    IPreferenceStore store = store();
    int budget = Math.max(1, store.getInt(BUDGET));
    int searchBudget = Math.max(0, Math.min(budget, store.getInt(SEARCH_BUDGET)));
    return new Options(
        Math.max(1, store.getInt(WORKERS)),
        Duration.ofSeconds(budget),
        Duration.ofSeconds(searchBudget),
        store.getBoolean(CACHE) ? Options.defaults().cacheFolder() : "",
        "");
  }

  static IPreferenceStore store() {
    return new ScopedPreferenceStore(InstanceScope.INSTANCE, "myriad.ui");
  }
}
