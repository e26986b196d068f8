// node serve.js RIVAL PORT

const [rival, port] = process.argv.slice(2);
const { serve } = await import(`./${rival}.js`);
serve(Number(port), () => console.log("listening"));
