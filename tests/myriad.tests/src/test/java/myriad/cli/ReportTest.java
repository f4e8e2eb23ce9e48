package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogType;

/** The page that --report writes, in a real browser. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ReportTest {
  private static final String COUNTER =
      """
      global int count := 0 // <script>document.title = "déjà"</script>
      procedure main() begin count := count + 1; count := count + 2; end
      invariant low: count != 3
      """;

  /** The pairs of labels of which the browser paints one over the other. */
  private static final String OVERLAPS =
      """
      const overlaps = [];
      for (const picture of document.querySelectorAll('svg')) {
        const labels = [...picture.querySelectorAll('text')];
        labels.forEach((one, index) => labels.slice(0, index).forEach((other) => {
          const a = one.getBBox(), b = other.getBBox();
          if (Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1
              && Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1) {
            overlaps.push(one.textContent + ' and ' + other.textContent);
          }
        }));
      }
      return overlaps;
      """;

  private ChromeDriver browser;

  @BeforeAll
  void startBrowser() {
    browser = Browser.start();
  }

  /** A script error would be logged, and so would a request, which the page's policy refuses. */
  @AfterEach
  void theConsoleIsSilent() {
    assertEquals(List.of(), browser.manage().logs().get(LogType.BROWSER).getAll());
  }

  @AfterAll
  void quitBrowser() {
    if (browser != null) {
      browser.quit();
    }
  }

  @Test
  void aViolationIsSteppedByButtonsKeysAndRows(@TempDir Path folder) throws IOException {
    Myriad.run("verify", write(folder, "a.myr", COUNTER), "--report", page(folder)).exits(1);
    open(folder);
    assertEquals(
        List.of("Step 2 of 2: thread 1 executes line 2: count := count + 2"), shown(".caption"));
    assertEquals(List.of("count != 3", "true", "false", "count", "1", "3"), shown(".parts td"));

    browser.findElement(By.name("Back")).click();
    assertEquals(
        List.of("Step 1 of 2: thread 1 executes line 2: count := count + 1"), shown(".caption"));
    assertTrue(shown("svg text").containsAll(List.of("count = 0", "count = 1")));

    browser.switchTo().activeElement().sendKeys(Keys.ARROW_LEFT, Keys.ARROW_LEFT);
    assertEquals(List.of("The run starts in this state"), shown(".caption"));

    browser.findElement(By.cssSelector("[data-step='2']")).click();
    assertTrue(shown("svg text").contains("count = 3"));
  }

  @Test
  void aClickOnABarOfAHistoryGoesToItsStep(@TempDir Path folder) throws IOException {
    Myriad.run(
            "verify",
            write(folder, "a.myr", LinearizabilityTest.RACY_COUNTER),
            "--report",
            page(folder))
        .exits(1);
    open(folder);
    assertTrue(shown("svg text").contains("History"));
    assertEquals(List.of(), browser.executeScript(OVERLAPS));
    browser.findElements(By.cssSelector("[data-id='step-1']")).stream()
        .filter(WebElement::isDisplayed)
        .findFirst()
        .orElseThrow()
        .click();
    assertTrue(shown(".caption").get(0).startsWith("Step 1 of"), shown(".caption").get(0));
  }

  @Test
  void sourcesAndTheirNamesStayText(@TempDir Path folder) throws IOException {
    Path file = write(folder, "<b>é & co.myr", "\uFEFF" + COUNTER.replace("\n", "\r\n"));
    Myriad.run("verify", file, "--report", page(folder)).exits(1);
    open(folder);
    assertEquals("Myriad report", browser.getTitle());
    assertEquals(List.of(file + " not proved"), shown("h2"));
    assertEquals(List.of("count := count + 2", "count != 3"), shown("mark"));
    assertTrue(shown("pre").get(0).contains("<script>document.title = \"déjà\"</script>"));
  }

  @Test
  void heapsAreLegibleInBothThemes(@TempDir Path folder) {
    Myriad.runWithoutSearch("verify", Myriad.RACE, "--report", page(folder)).exits(1);
    open(folder);
    List<WebElement> links = browser.findElements(By.cssSelector(".results a"));
    links.forEach(WebElement::click);
    assertEquals(links.size(), shown("details figure").size());
    assertEquals(1, shown(".drawing figure").size());
    assertFalse(shown("[data-id='Node@1']").isEmpty());
    assertEquals(List.of(), browser.executeScript(OVERLAPS));

    WebElement label = browser.findElement(By.cssSelector("svg text"));
    String light = label.getCssValue("fill");
    browser.findElement(By.id("theme")).click();
    assertNotEquals(light, label.getCssValue("fill"));
  }

  @Test
  void proofsAndBadInputAreReportedToo(@TempDir Path folder) throws IOException {
    Path wrong = write(folder, "wrong.myr", "procedure main() begin x := 1; end");
    Myriad.run("verify", Myriad.TICKET, wrong, "--report", page(folder)).exits(2);
    open(folder);
    assertEquals(List.of("proved for any number of threads", "with errors"), shown("h2 .status"));
    assertTrue(shown(".remark").get(0).contains("wrong.myr:1:24: error"), shown(".remark").get(0));
  }

  private static Path write(Path folder, String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static Path page(Path folder) {
    return folder.resolve("the report.html");
  }

  private void open(Path folder) {
    browser.get(page(folder).toUri().toString());
  }

  /** The texts of the visible elements, in one call to the browser. */
  private List<String> shown(String selector) {
    Object texts =
        browser.executeScript(
            "return [...document.querySelectorAll(arguments[0])].filter(it => it.checkVisibility()).map(it => it.textContent)",
            selector);
    return ((List<?>) texts).stream().map(String.class::cast).toList();
  }
}
