package dev.varve.testing;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium, on pages of the explorer. Each step returns once the page has settled. */
public final class Browser implements AutoCloseable {
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");
    private static final String SETTLED = """
            const done = arguments[0];
            const isBusy = () => !document.querySelector('main > :not(noscript)') || document.querySelector('[aria-busy]');
            const wait = () => requestAnimationFrame(() => setTimeout(() => (isBusy() ? wait() : done())));
            setTimeout(wait);""";

    private final ChromeDriver driver;

    public Browser() {
        // It would warn that it has no typed DevTools client for this Chromium, which no test needs.
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
        // With the driver named, Selenium downloads nothing.
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
        resize(1280, 800);
    }

    private static File onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new AssertionError(program + " is not on the PATH. ./check installs it."));
    }

    public Browser resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        return this;
    }

    /** Sets the system's theme to {@code light} or {@code dark}. */
    public Browser prefer(String theme) {
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", theme))));
        return this;
    }

    /** Loads the page anew, even if only what follows the # differs. */
    public Browser open(String address) {
        driver.get("about:blank");
        driver.get(address);
        return settle();
    }

    public Browser click(String selector) {
        element(selector).click();
        return settle();
    }

    /** Follows the first link or presses the first button of the content that has this text. */
    public Browser choose(String text) {
        driver.findElements(By.cssSelector("main a, main button")).stream()
                .filter(element -> element.getText().contains(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError("Nothing says " + text + " in:\n" + text("main")))
                .click();
        return settle();
    }

    /** Presses keys wherever the focus is. */
    public Browser press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
        return settle();
    }

    public Browser enter(String selector, String text) {
        element(selector).clear();
        element(selector).sendKeys(text + "\n");
        return settle();
    }

    public Browser drag(String selector, int fromX, int fromY, int right, int down) {
        new Actions(driver)
                .moveToElement(element(selector), fromX, fromY)
                .clickAndHold()
                .moveByOffset(right, down)
                .release()
                .perform();
        return settle();
    }

    public Browser back() {
        driver.navigate().back();
        return settle();
    }

    public String address() {
        return driver.getCurrentUrl();
    }

    public String text(String selector) {
        return element(selector).getText();
    }

    public List<String> texts(String selector) {
        Object texts = driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map(each => each.innerText ?? each.textContent)",
                selector);
        return ((List<?>) texts).stream().map(String::valueOf).toList();
    }

    public Object evaluate(String expression) {
        return driver.executeScript("return " + expression);
    }

    /** What the console has reported since this was last asked: script errors, blocked content and failed requests. */
    public List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    public void saveScreenshot(Path file) {
        try {
            Files.createDirectories(file.getParent());
            Files.write(file, driver.getScreenshotAs(OutputType.BYTES));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private WebElement element(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    private Browser settle() {
        driver.executeAsyncScript(SETTLED);
        return this;
    }

    @Override
    public void close() {
        driver.quit();
    }
}
