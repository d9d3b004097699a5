const readline = require("readline/promises");
const keyboard = readline.createInterface({ input: process.stdin, output: process.stdout });

async function main() {
  do {
    const a = parseFloat(await keyboard.question("First number? "));
    const b = parseFloat(await keyboard.question("Second number? "));
    const guess = parseFloat(await keyboard.question("Their sum? "));
    console.log("Let me think...");
    await new Promise((wake) => setTimeout(wake, 500));
    console.log(Math.abs(a + b - guess) < 1e-6 ? "Correct!" : "Incorrect.");
  } while ((await keyboard.question("Again? ")) === "y");
  keyboard.close();
}

main();
