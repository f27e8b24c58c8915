"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let os = require("os");
let crypto = require("crypto");
let fs = require("fs");
let path = require("path");
let node_child_process = require("node:child_process");
const require_start = require("./index.js");
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_stream_promises = require("node:stream/promises");
let node_events = require("node:events");
let node_timers_promises = require("node:timers/promises");
let node_stream = require("node:stream");
let node_querystring = require("node:querystring");
let node_buffer = require("node:buffer");
let node_v8 = require("node:v8");
let assert = require("assert");
let node_os = require("node:os");
os = require_start.__toESM(os, 1);
crypto = require_start.__toESM(crypto, 1);
fs = require_start.__toESM(fs, 1);
path = require_start.__toESM(path, 1);
require_start.__name(error$1, "error");
require_start.__name(readCommits$1, "readCommits");
require_start.__name(cached$1, "cached");
require_start.__name(extend$1, "extend");
require_start.__name(en_default, "default");
require_start.__name(record$2, "record");
require_start.__name(verdictOf$1, "verdictOf");
require_start.__name(listHealth$1, "listHealth");
require_start.__name(outcomeOf$1, "outcomeOf");
require_start.__name(record$1, "record");
// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
	if (input === null || input === void 0) return "";
	else if (typeof input === "string" || input instanceof String) return input;
	return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
	if (!Object.keys(annotationProperties).length) return {};
	return {
		title: annotationProperties.title,
		file: annotationProperties.file,
		line: annotationProperties.startLine,
		endLine: annotationProperties.endLine,
		col: annotationProperties.startColumn,
		endColumn: annotationProperties.endColumn
	};
}
// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
	const cmd = new Command(command, properties, message);
	process.stdout.write(cmd.toString() + os.EOL);
}
const CMD_STRING = "::";
var Command = class {
	constructor(command, properties, message) {
		if (!command) command = "missing.command";
		this.command = command;
		this.properties = properties;
		this.message = message;
	}
	toString() {
		let cmdStr = CMD_STRING + this.command;
		if (this.properties && Object.keys(this.properties).length > 0) {
			cmdStr += " ";
			let first = true;
			for (const key in this.properties) if (this.properties.hasOwnProperty(key)) {
				const val = this.properties[key];
				if (val) {
					if (first) first = false;
					else cmdStr += ",";
					cmdStr += `${key}=${escapeProperty(val)}`;
				}
			}
		}
		cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
		return cmdStr;
	}
};
function escapeData(s) {
	return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
	return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}
// node_modules/@actions/core/lib/file-command.js
function issueFileCommand(command, message) {
	const filePath = process.env[`GITHUB_${command}`];
	if (!filePath) throw new Error(`Unable to find environment variable for file command ${command}`);
	if (!fs.existsSync(filePath)) throw new Error(`Missing file at path: ${filePath}`);
	fs.appendFileSync(filePath, `${toCommandValue(message)}${os.EOL}`, { encoding: "utf8" });
}
function prepareKeyValueMessage(key, value) {
	const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
	const convertedValue = toCommandValue(value);
	if (key.includes(delimiter)) throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
	if (convertedValue.includes(delimiter)) throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
	return `${key}<<${delimiter}${os.EOL}${convertedValue}${os.EOL}${delimiter}`;
}
// node_modules/@actions/core/lib/summary.js
var __awaiter$3 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
const { access, appendFile, writeFile } = fs.promises;
const SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
	constructor() {
		this._buffer = "";
	}
	filePath() {
		return __awaiter$3(this, void 0, void 0, function* () {
			if (this._filePath) return this._filePath;
			const pathFromEnv = process.env[SUMMARY_ENV_VAR];
			if (!pathFromEnv) throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
			try {
				yield access(pathFromEnv, fs.constants.R_OK | fs.constants.W_OK);
			} catch (_a) {
				throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
			}
			this._filePath = pathFromEnv;
			return this._filePath;
		});
	}
	wrap(tag, content, attrs = {}) {
		const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
		if (!content) return `<${tag}${htmlAttrs}>`;
		return `<${tag}${htmlAttrs}>${content}</${tag}>`;
	}
	write(options) {
		return __awaiter$3(this, void 0, void 0, function* () {
			const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
			const filePath = yield this.filePath();
			yield (overwrite ? writeFile : appendFile)(filePath, this._buffer, { encoding: "utf8" });
			return this.emptyBuffer();
		});
	}
	clear() {
		return __awaiter$3(this, void 0, void 0, function* () {
			return this.emptyBuffer().write({ overwrite: true });
		});
	}
	stringify() {
		return this._buffer;
	}
	isEmptyBuffer() {
		return this._buffer.length === 0;
	}
	emptyBuffer() {
		this._buffer = "";
		return this;
	}
	addRaw(text, addEOL = false) {
		this._buffer += text;
		return addEOL ? this.addEOL() : this;
	}
	addEOL() {
		return this.addRaw(os.EOL);
	}
	addCodeBlock(code, lang) {
		const attrs = Object.assign({}, lang && { lang });
		const element = this.wrap("pre", this.wrap("code", code), attrs);
		return this.addRaw(element).addEOL();
	}
	addList(items, ordered = false) {
		const tag = ordered ? "ol" : "ul";
		const listItems = items.map((item) => this.wrap("li", item)).join("");
		const element = this.wrap(tag, listItems);
		return this.addRaw(element).addEOL();
	}
	addTable(rows) {
		const tableBody = rows.map((row) => {
			const cells = row.map((cell) => {
				if (typeof cell === "string") return this.wrap("td", cell);
				const { header, data, colspan, rowspan } = cell;
				const tag = header ? "th" : "td";
				const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
				return this.wrap(tag, data, attrs);
			}).join("");
			return this.wrap("tr", cells);
		}).join("");
		const element = this.wrap("table", tableBody);
		return this.addRaw(element).addEOL();
	}
	addDetails(label, content) {
		const element = this.wrap("details", this.wrap("summary", label) + content);
		return this.addRaw(element).addEOL();
	}
	addImage(src, alt, options) {
		const { width, height } = options || {};
		const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
		const element = this.wrap("img", null, Object.assign({
			src,
			alt
		}, attrs));
		return this.addRaw(element).addEOL();
	}
	addHeading(text, level) {
		const tag = `h${level}`;
		const allowedTag = [
			"h1",
			"h2",
			"h3",
			"h4",
			"h5",
			"h6"
		].includes(tag) ? tag : "h1";
		const element = this.wrap(allowedTag, text);
		return this.addRaw(element).addEOL();
	}
	addSeparator() {
		const element = this.wrap("hr", null);
		return this.addRaw(element).addEOL();
	}
	addBreak() {
		const element = this.wrap("br", null);
		return this.addRaw(element).addEOL();
	}
	addQuote(text, cite) {
		const attrs = Object.assign({}, cite && { cite });
		const element = this.wrap("blockquote", text, attrs);
		return this.addRaw(element).addEOL();
	}
	addLink(text, href) {
		const element = this.wrap("a", text, { href });
		return this.addRaw(element).addEOL();
	}
};
const summary = new Summary();
// node_modules/@actions/io/lib/io-util.js
var __awaiter$2 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
const { chmod, copyFile: copyFile$1, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs.promises;
const IS_WINDOWS = process.platform === "win32";
function readlink(fsPath) {
	return __awaiter$2(this, void 0, void 0, function* () {
		const result = yield fs.promises.readlink(fsPath);
		if (IS_WINDOWS && !result.endsWith("\\")) return `${result}\\`;
		return result;
	});
}
fs.constants.O_RDONLY;
function exists(fsPath) {
	return __awaiter$2(this, void 0, void 0, function* () {
		try {
			yield stat(fsPath);
		} catch (err) {
			if (err.code === "ENOENT") return false;
			throw err;
		}
		return true;
	});
}
function isRooted(p) {
	p = normalizeSeparators(p);
	if (!p) throw new Error("isRooted() parameter \"p\" cannot be empty");
	if (IS_WINDOWS) return p.startsWith("\\") || /^[A-Z]:/i.test(p);
	return p.startsWith("/");
}
function tryGetExecutablePath(filePath, extensions) {
	return __awaiter$2(this, void 0, void 0, function* () {
		let stats = void 0;
		try {
			stats = yield stat(filePath);
		} catch (err) {
			if (err.code !== "ENOENT") console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
		}
		if (stats && stats.isFile()) {
			if (IS_WINDOWS) {
				const upperExt = path.extname(filePath).toUpperCase();
				if (extensions.some((validExt) => validExt.toUpperCase() === upperExt)) return filePath;
			} else if (isUnixExecutable(stats)) return filePath;
		}
		const originalFilePath = filePath;
		for (const extension of extensions) {
			filePath = originalFilePath + extension;
			stats = void 0;
			try {
				stats = yield stat(filePath);
			} catch (err) {
				if (err.code !== "ENOENT") console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
			}
			if (stats && stats.isFile()) {
				if (IS_WINDOWS) {
					try {
						const directory = path.dirname(filePath);
						const upperName = path.basename(filePath).toUpperCase();
						for (const actualName of yield readdir(directory)) if (upperName === actualName.toUpperCase()) {
							filePath = path.join(directory, actualName);
							break;
						}
					} catch (err) {
						console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}': ${err}`);
					}
					return filePath;
				} else if (isUnixExecutable(stats)) return filePath;
			}
		}
		return "";
	});
}
function normalizeSeparators(p) {
	p = p || "";
	if (IS_WINDOWS) {
		p = p.replace(/\//g, "\\");
		return p.replace(/\\\\+/g, "\\");
	}
	return p.replace(/\/\/+/g, "/");
}
function isUnixExecutable(stats) {
	return (stats.mode & 1) > 0 || (stats.mode & 8) > 0 && process.getgid !== void 0 && stats.gid === process.getgid() || (stats.mode & 64) > 0 && process.getuid !== void 0 && stats.uid === process.getuid();
}
// node_modules/@actions/io/lib/io.js
var __awaiter$1 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
function cp(source_1, dest_1) {
	return __awaiter$1(this, arguments, void 0, function* (source, dest, options = {}) {
		const { force, recursive, copySourceDirectory } = readCopyOptions(options);
		const destStat = (yield exists(dest)) ? yield stat(dest) : null;
		if (destStat && destStat.isFile() && !force) return;
		const newDest = destStat && destStat.isDirectory() && copySourceDirectory ? path.join(dest, path.basename(source)) : dest;
		if (!(yield exists(source))) throw new Error(`no such file or directory: ${source}`);
		if ((yield stat(source)).isDirectory()) {
			if (!recursive) throw new Error(`Failed to copy. ${source} is a directory, but tried to copy without recursive flag.`);
			else yield cpDirRecursive(source, newDest, 0, force);
		} else {
			if (path.relative(source, newDest) === "") throw new Error(`'${newDest}' and '${source}' are the same file`);
			yield copyFile(source, newDest, force);
		}
	});
}
function rmRF(inputPath) {
	return __awaiter$1(this, void 0, void 0, function* () {
		if (IS_WINDOWS) {
			if (/[*"<>|]/.test(inputPath)) throw new Error("File path must not contain `*`, `\"`, `<`, `>` or `|` on Windows");
		}
		try {
			yield rm(inputPath, {
				force: true,
				maxRetries: 3,
				recursive: true,
				retryDelay: 300
			});
		} catch (err) {
			throw new Error(`File was unable to be removed ${err}`);
		}
	});
}
function mkdirP(fsPath) {
	return __awaiter$1(this, void 0, void 0, function* () {
		(0, assert.ok)(fsPath, "a path argument must be provided");
		yield mkdir(fsPath, { recursive: true });
	});
}
function which(tool, check) {
	return __awaiter$1(this, void 0, void 0, function* () {
		if (!tool) throw new Error("parameter 'tool' is required");
		if (check) {
			const result = yield which(tool, false);
			if (!result) {
				if (IS_WINDOWS) throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`);
				else throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);
			}
			return result;
		}
		const matches = yield findInPath(tool);
		if (matches && matches.length > 0) return matches[0];
		return "";
	});
}
function findInPath(tool) {
	return __awaiter$1(this, void 0, void 0, function* () {
		if (!tool) throw new Error("parameter 'tool' is required");
		const extensions = [];
		if (IS_WINDOWS && process.env["PATHEXT"]) {
			for (const extension of process.env["PATHEXT"].split(path.delimiter)) if (extension) extensions.push(extension);
		}
		if (isRooted(tool)) {
			const filePath = yield tryGetExecutablePath(tool, extensions);
			if (filePath) return [filePath];
			return [];
		}
		if (tool.includes(path.sep)) return [];
		const directories = [];
		if (process.env.PATH) {
			for (const p of process.env.PATH.split(path.delimiter)) if (p) directories.push(p);
		}
		const matches = [];
		for (const directory of directories) {
			const filePath = yield tryGetExecutablePath(path.join(directory, tool), extensions);
			if (filePath) matches.push(filePath);
		}
		return matches;
	});
}
function readCopyOptions(options) {
	return {
		force: options.force == null ? true : options.force,
		recursive: Boolean(options.recursive),
		copySourceDirectory: options.copySourceDirectory == null ? true : Boolean(options.copySourceDirectory)
	};
}
function cpDirRecursive(sourceDir, destDir, currentDepth, force) {
	return __awaiter$1(this, void 0, void 0, function* () {
		if (currentDepth >= 255) return;
		currentDepth++;
		yield mkdirP(destDir);
		const files = yield readdir(sourceDir);
		for (const fileName of files) {
			const srcFile = `${sourceDir}/${fileName}`;
			const destFile = `${destDir}/${fileName}`;
			if ((yield lstat(srcFile)).isDirectory()) yield cpDirRecursive(srcFile, destFile, currentDepth, force);
			else yield copyFile(srcFile, destFile, force);
		}
		yield chmod(destDir, (yield stat(sourceDir)).mode);
	});
}
function copyFile(srcFile, destFile, force) {
	return __awaiter$1(this, void 0, void 0, function* () {
		if ((yield lstat(srcFile)).isSymbolicLink()) {
			try {
				yield lstat(destFile);
				yield unlink(destFile);
			} catch (e) {
				if (e.code === "EPERM") {
					yield chmod(destFile, "0666");
					yield unlink(destFile);
				}
			}
			const symlinkFull = yield readlink(srcFile);
			yield symlink(symlinkFull, destFile, IS_WINDOWS ? "junction" : null);
		} else if (!(yield exists(destFile)) || force) yield copyFile$1(srcFile, destFile);
	});
}
var ExitCode;
(function(ExitCode) {
	ExitCode[ExitCode["Success"] = 0] = "Success";
	ExitCode[ExitCode["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function exportVariable(name, val) {
	const convertedVal = toCommandValue(val);
	process.env[name] = convertedVal;
	if (process.env["GITHUB_ENV"] || "") return issueFileCommand("ENV", prepareKeyValueMessage(name, val));
	issueCommand("set-env", { name }, convertedVal);
}
function addPath(inputPath) {
	if (process.env["GITHUB_PATH"] || "") issueFileCommand("PATH", inputPath);
	else issueCommand("add-path", {}, inputPath);
	process.env["PATH"] = `${inputPath}${path.delimiter}${process.env["PATH"]}`;
}
function getInput(name, options) {
	const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
	if (options && options.required && !val) throw new Error(`Input required and not supplied: ${name}`);
	if (options && options.trimWhitespace === false) return val;
	return val.trim();
}
function setOutput(name, value) {
	if (process.env["GITHUB_OUTPUT"] || "") return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
	process.stdout.write(os.EOL);
	issueCommand("set-output", { name }, toCommandValue(value));
}
function isDebug() {
	return process.env["RUNNER_DEBUG"] === "1";
}
function debug(message) {
	issueCommand("debug", {}, message);
}
function error$1(message, properties = {}) {
	issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
	issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function notice(message, properties = {}) {
	issueCommand("notice", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
	process.stdout.write(message + os.EOL);
}
function saveState(name, value) {
	if (process.env["GITHUB_STATE"] || "") return issueFileCommand("STATE", prepareKeyValueMessage(name, value));
	issueCommand("save-state", { name }, toCommandValue(value));
}
function getState(name) {
	return process.env[`STATE_${name}`] || "";
}
// src/util/files.ts
const MEGABYTE = 1048576;
const isFolder = (path) => (0, node_fs.statSync)(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
const digestOf = (data) => (0, node_crypto.createHash)("sha256").update(data).digest("hex").slice(0, 20);
function listFiles(folder, skipFolder = (_name) => false) {
	const found = [];
	const visit = (prefix) => {
		for (const entry of (0, node_fs.readdirSync)(`${folder}/${prefix}`, { withFileTypes: true })) if (entry.isFile()) found.push(prefix + entry.name);
		else if (entry.isDirectory() && !skipFolder(entry.name)) visit(`${prefix}${entry.name}/`);
	};
	if (isFolder(folder)) visit("");
	return found;
}
function refuseOversize(name, size, limitMegabytes) {
	if (size <= limitMegabytes * 1048576) return;
	throw new require_start.Problem(`${name} is larger than the limit of ${limitMegabytes} MB.`, "Restore it from git, or split it.");
}
function readFileUpTo(root, path, limitMegabytes) {
	const file = `${root}/${path}`;
	const size = (0, node_fs.statSync)(file, { throwIfNoEntry: false })?.size;
	if (size === void 0) return void 0;
	refuseOversize(path, size, limitMegabytes);
	return (0, node_fs.readFileSync)(file);
}
function writeFileAtomically(path, data) {
	const draft = `${path}.${process.pid}.tmp`;
	(0, node_fs.mkdirSync)((0, node_path.dirname)(path), { recursive: true });
	(0, node_fs.writeFileSync)(draft, data);
	(0, node_fs.renameSync)(draft, path);
}
function differingPaths(a, b) {
	return Object.keys({
		...a,
		...b
	}).filter((path) => {
		const [left, right] = [a[path], b[path]];
		return !left || !right || left !== right && Buffer.compare(left, right) !== 0;
	});
}
function mirrorFiles(root, current, wanted) {
	for (const path of differingPaths(current, wanted)) {
		const bytes = wanted[path];
		if (bytes) writeFileAtomically((0, node_path.join)(root, path), bytes);
		else (0, node_fs.rmSync)((0, node_path.join)(root, path), { force: true });
	}
}
// src/util/paths.ts
const relativePath = (from, to) => (0, node_path.relative)(from, to).replaceAll(node_path.sep, "/");
function pathPrefix(from, folder) {
	const path = relativePath(from, folder);
	return path && `${path}/`;
}
const realPath = (path) => (0, node_fs.existsSync)(path) ? node_fs.realpathSync.native(path) : path;
function findUp(start, holds) {
	if (holds(start)) return start;
	return (0, node_path.dirname)(start) === start ? void 0 : findUp((0, node_path.dirname)(start), holds);
}
function listAncestors(path) {
	const parent = node_path.posix.dirname(path);
	return parent === path ? [path] : [path, ...listAncestors(parent)];
}
const isAtOrUnder = (path, folder) => path.startsWith(folder) && (path.length === folder.length || path[folder.length] === "/");
const MAX_LINKS = 40;
function readLink(path) {
	try {
		return (0, node_fs.readlinkSync)(path);
	} catch {
		return;
	}
}
function followLinks(path, known, links = 0) {
	if (!known.has(path) && (0, node_path.dirname)(path) !== path && links < MAX_LINKS) {
		const folder = followLinks((0, node_path.dirname)(path), known, links);
		const here = (0, node_path.join)(folder, (0, node_path.basename)(path));
		const target = readLink(here);
		known.set(path, target === void 0 ? here : followLinks((0, node_path.resolve)(folder, target), known, links + 1));
	}
	return known.get(path) ?? path;
}
// node_modules/leven/index.js
const array$1 = [];
const characterCodeCache = [];
function leven(first, second, options) {
	if (first === second) return 0;
	const maxDistance = options?.maxDistance;
	const swap = first;
	if (first.length > second.length) {
		first = second;
		second = swap;
	}
	let firstLength = first.length;
	let secondLength = second.length;
	while (firstLength > 0 && first.charCodeAt(~-firstLength) === second.charCodeAt(~-secondLength)) {
		firstLength--;
		secondLength--;
	}
	let start = 0;
	while (start < firstLength && first.charCodeAt(start) === second.charCodeAt(start)) start++;
	firstLength -= start;
	secondLength -= start;
	if (maxDistance !== void 0 && secondLength - firstLength > maxDistance) return maxDistance;
	if (firstLength === 0) return maxDistance !== void 0 && secondLength > maxDistance ? maxDistance : secondLength;
	let bCharacterCode;
	let result;
	let temporary;
	let temporary2;
	let index = 0;
	let index2 = 0;
	while (index < firstLength) {
		characterCodeCache[index] = first.charCodeAt(start + index);
		array$1[index] = ++index;
	}
	while (index2 < secondLength) {
		bCharacterCode = second.charCodeAt(start + index2);
		temporary = index2++;
		result = index2;
		for (index = 0; index < firstLength; index++) {
			temporary2 = bCharacterCode === characterCodeCache[index] ? temporary : temporary + 1;
			temporary = array$1[index];
			result = array$1[index] = temporary > result ? temporary2 > result ? result + 1 : temporary2 : temporary2 > temporary ? temporary + 1 : temporary2;
		}
		if (maxDistance !== void 0) {
			let rowMinimum = result;
			for (index = 0; index < firstLength; index++) if (array$1[index] < rowMinimum) rowMinimum = array$1[index];
			if (rowMinimum > maxDistance) return maxDistance;
		}
	}
	array$1.length = firstLength;
	characterCodeCache.length = firstLength;
	return maxDistance !== void 0 && result > maxDistance ? maxDistance : result;
}
// src/util/text.ts
const visible = (text) => text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, (character) => character === "\n" ? "\\n" : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
const plain = (text) => visible(text).replaceAll("##[", "## [").replace(/^(\s*)::/, "$1: :");
const html = (text) => visible(text).replace(/[&<>"]/g, (it) => `&#${it.charCodeAt(0)};`);
const json = (value) => JSON.stringify(value, null, 2).replaceAll("##[", "#\\u0023[");
const octal = (text) => [...Buffer.from(text)].map((it) => `\\${it.toString(8).padStart(3, "0")}`).join("");
function shellWord(text) {
	if (/^[\w./][\w./-]*$/.test(text)) return text;
	if (visible(text) === text && !text.includes("##[")) return singleQuoted(text);
	return `"$(printf '${text.replace(/[^\w./]+/g, octal)}')"`;
}
const plural = (count, noun, nouns = `${noun}s`) => `${count} ${count === 1 ? noun : nouns}`;
const LISTED = 10;
const listSome = (names) => names.slice(0, LISTED).join(", ") + (names.length > LISTED ? `, and ${names.length - LISTED} more` : "");
const defuse = (text) => text.replace(/@|(?<!&)#(?=\d)|GH-(?=\d)|:(?=\/\/)|\[|\bskip-(?=checks)/gi, "$&​");
const singleQuoted = (text) => `'${text.replaceAll("'", `'\\''`)}'`;
function nearest(typed, valid) {
	const distance = (word) => leven(typed.toLowerCase(), word.toLowerCase());
	return valid.filter((word) => distance(word) <= Math.min(3, word.length / 3)).sort((a, b) => distance(a) - distance(b))[0];
}
// src/git/environment.ts
const REPOSITORY_VARIABLES = new Set([
	"GIT_ALTERNATE_OBJECT_DIRECTORIES",
	"GIT_ATTR_SOURCE",
	"GIT_COMMON_DIR",
	"GIT_CONFIG",
	"GIT_DIFF_OPTS",
	"GIT_DIR",
	"GIT_EXTERNAL_DIFF",
	"GIT_GLOB_PATHSPECS",
	"GIT_GRAFT_FILE",
	"GIT_ICASE_PATHSPECS",
	"GIT_IMPLICIT_WORK_TREE",
	"GIT_INDEX_FILE",
	"GIT_INTERNAL_SUPER_PREFIX",
	"GIT_LITERAL_PATHSPECS",
	"GIT_NAMESPACE",
	"GIT_NOGLOB_PATHSPECS",
	"GIT_NO_REPLACE_OBJECTS",
	"GIT_OBJECT_DIRECTORY",
	"GIT_PREFIX",
	"GIT_QUARANTINE_PATH",
	"GIT_REPLACE_REF_BASE",
	"GIT_SHALLOW_FILE",
	"GIT_WORK_TREE"
]);
function listInheritedVariables() {
	return Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLES.has(name.toUpperCase()));
}
let trustsAnyOwner = false;
function trustAnyOwner() {
	trustsAnyOwner = true;
}
function gitEnvironment(repositories) {
	const settings = ["core.quotePath=false", ...trustsAnyOwner ? repositories.map((path) => `safe.directory=${path.replaceAll("\\", "/")}`) : []].map(singleQuoted);
	return { GIT_CONFIG_PARAMETERS: [process.env.GIT_CONFIG_PARAMETERS || [], ...settings].flat().join(" ") };
}
function findOwnershipError(stderr) {
	const path = /^fatal: (?:detected dubious ownership in repository at |unsafe repository \()'(.*)'/.exec(stderr)?.[1];
	if (path === void 0) return void 0;
	return new require_start.Problem(`git refuses the repository ${path}, because another user owns it.`, trustsAnyOwner ? "Such a checkout needs git 2.38 or later." : `Its config can make git run programs. If you trust its owner, run: git config --global --add safe.directory ${shellWord(path)}`);
}
const findRepository = (start) => findUp(start, (folder) => (0, node_fs.existsSync)((0, node_path.join)(folder, ".git")));
// src/git/command.ts
const TIMEOUT_SECONDS = 300;
const MAX_OUTPUT_MEGABYTES = 500;
const SETTINGS = [
	"--no-optional-locks",
	"-c",
	"core.fsmonitor=false",
	"-c",
	"core.hooksPath=/dev/null"
];
function tryGit(repository, args, options = {}) {
	const { input = [], env, timeoutSeconds = TIMEOUT_SECONDS } = options;
	const settings = {
		cwd: repository,
		env: {
			...Object.fromEntries(listInheritedVariables()),
			...gitEnvironment([findRepository(repository) ?? repository]),
			GIT_TERMINAL_PROMPT: "0",
			LC_ALL: "C",
			...env
		},
		encoding: "buffer",
		maxBuffer: MAX_OUTPUT_MEGABYTES * MEGABYTE,
		timeout: timeoutSeconds * 1e3
	};
	return new Promise((resolve, reject) => {
		const child = (0, node_child_process.execFile)("git", [...SETTINGS, ...args], settings, (error, stdout, stderr) => {
			const code = error ? error.code : 0;
			const ownershipError = error && findOwnershipError(`${stderr}`);
			if (ownershipError) return reject(ownershipError);
			if (typeof code === "number") return resolve({
				ok: code === 0,
				code,
				stdout,
				stderr: `${stderr}`.trim().replace(/\s*\n\s*/g, " ")
			});
			const cause = error?.killed && !code ? `no result in ${timeoutSeconds} seconds` : require_start.messageOf(error);
			reject(new require_start.OutageError(`git ${args[0]} did not run in ${repository}: ${cause}`));
		});
		const end = args.includes("-z") ? "\0" : "\n";
		child.stdin?.on("error", () => {}).end(input instanceof Uint8Array ? input : input.map((it) => it + end).join(""));
	});
}
async function gitBytes(repository, args, options) {
	const { ok, stdout, stderr } = await tryGit(repository, args, options);
	if (!ok) throw new require_start.OutageError(`git ${args[0]} failed in ${repository}: ${stderr}`);
	return stdout;
}
const git = async (repository, args, options) => (await gitBytes(repository, args, options)).toString().trimEnd();
const gitList = async (repository, args, options) => (await gitBytes(repository, args, options)).toString().split(args.includes("-z") ? "\0" : "\n").slice(0, -1);
// src/git/refs.ts
async function readBranch(folder) {
	const repository = findRepository(folder);
	if (!repository) return void 0;
	return `${(await tryGit(repository, [
		"symbolic-ref",
		"--quiet",
		"HEAD"
	])).stdout}`.trim() || void 0;
}
async function readHead(repository) {
	const [commit = "", name] = await gitList(repository, [
		"rev-parse",
		"HEAD",
		"--symbolic-full-name",
		"HEAD"
	]);
	return {
		commit,
		branch: name === "HEAD" ? void 0 : name
	};
}
async function readBranches(repository) {
	const lines = await gitList(repository, [
		"for-each-ref",
		"--format=%(refname) %(objectname)",
		"refs/heads"
	]);
	return Object.fromEntries(lines.map((line) => line.split(" ")));
}
const isAncestor = async (repository, older, newer) => (await tryGit(repository, [
	"merge-base",
	"--is-ancestor",
	"--end-of-options",
	older,
	newer
])).ok;
async function updateRef(repository, ref, commit) {
	await git(repository, ["update-ref", ...commit ? [ref, commit] : ["-d", ref]]);
}
async function listRemoteTips(repository) {
	const lines = await gitList(repository, [
		"for-each-ref",
		"--sort=-committerdate",
		"--format=%(committerdate:unix) %(objectname)",
		"refs/remotes"
	]);
	return [...new Set(lines)].map((line) => line.split(" "));
}
// src/util/processes.ts
const GRACE_MILLISECONDS = 2e3;
const DRAIN_MILLISECONDS = 1e3;
let cancelled;
function watchForCancel() {
	if (!cancelled) {
		cancelled = new AbortController();
		for (const signal of [
			"SIGINT",
			"SIGTERM",
			"SIGHUP"
		]) process.once(signal, () => cancelled?.abort());
	}
	return cancelled.signal;
}
const wasCancelled = () => cancelled?.signal.aborted ?? false;
function send(signal, targets) {
	return targets.filter((pid) => {
		try {
			return process.kill(pid, signal);
		} catch {
			return false;
		}
	}).length > 0;
}
function startWatchdog() {
	if (process.platform === "win32") return void 0;
	const watchdog = (0, node_child_process.spawn)("/bin/sh", ["-c", "read pid && { read _; kill -s KILL -- \"-$pid\"; }"], {
		stdio: [
			"pipe",
			"ignore",
			"ignore"
		],
		detached: true
	});
	for (const emitter of [watchdog, watchdog.stdin]) emitter.on("error", () => {});
	return watchdog;
}
async function stopTree(pid, running) {
	if (process.platform === "win32") {
		if (running) await (0, node_events.once)((0, node_child_process.spawn)("taskkill", [
			"/pid",
			String(pid),
			"/t",
			"/f"
		], { stdio: "ignore" }), "close");
		return;
	}
	const descendants = running ? await (await Promise.resolve().then(() => require("./pidtree.js"))).pidtree(pid).catch(() => []) : [];
	const targets = [-pid, ...descendants];
	const deadline = Date.now() + GRACE_MILLISECONDS;
	send("SIGTERM", targets);
	while (send(0, targets) && Date.now() < deadline) await (0, node_timers_promises.setTimeout)(25);
	send("SIGKILL", targets);
}
async function relay(output, log) {
	for await (const chunk of output) await new Promise((written) => log.write(chunk, written));
}
async function runContained(file, args, launch) {
	const { cwd, env, timeoutMinutes, cancel } = launch;
	if (cancel?.aborted) return "was cancelled";
	const watchdog = startWatchdog();
	const child = (0, node_child_process.spawn)(file, args, {
		cwd,
		env,
		stdio: [
			"ignore",
			"pipe",
			"pipe"
		],
		detached: process.platform !== "win32"
	});
	if (child.pid !== void 0) watchdog?.stdin.write(`${child.pid}\n`);
	const drained = Promise.allSettled([relay(child.stdout, launch.stdout), relay(child.stderr, launch.stderr)]);
	let timer;
	let onCancel = () => {};
	const failure = await new Promise((resolve) => {
		timer = setTimeout(resolve, timeoutMinutes * 6e4, `timed out after ${timeoutMinutes} minutes (timeout-minutes)`);
		onCancel = () => resolve("was cancelled");
		cancel?.addEventListener("abort", onCancel);
		child.once("error", (error) => resolve(`could not start (${require_start.messageOf(error)})`));
		child.once("exit", (code, signal) => {
			resolve(code === 0 ? void 0 : signal ? `was killed by ${signal}` : `exited with code ${code}`);
		});
	});
	clearTimeout(timer);
	cancel?.removeEventListener("abort", onCancel);
	if (child.pid !== void 0) await stopTree(child.pid, child.exitCode === null && child.signalCode === null);
	watchdog?.kill();
	await Promise.race([drained, (0, node_timers_promises.setTimeout)(DRAIN_MILLISECONDS, void 0, { ref: false })]);
	for (const pipe of [child.stdout, child.stderr]) pipe.destroy();
	return failure;
}
// src/util/secrets/fingerprints.ts
function createFingerprint({ value, ...secret }) {
	const checksum = value.split("").reduce((sum, unit) => sum + unit.charCodeAt(0), 0);
	return {
		...secret,
		length: value.length,
		checksum,
		digest: digestOf(value)
	};
}
function findByFingerprint(text, { length, checksum, digest, ...secret }) {
	let sum = 0;
	for (let end = 1; end <= text.length; end++) {
		const start = end - length;
		sum += text.charCodeAt(end - 1) - (start > 0 ? text.charCodeAt(start - 1) : 0);
		if (start >= 0 && sum === checksum && digestOf(text.slice(start, end)) === digest) return {
			...secret,
			value: text.slice(start, end)
		};
	}
}
const MIN_KEY_LENGTH = 16;
const SECRET_NAME = /(KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL)S?($|[_\d-])|(^|[_-])(PASS|PAT|AUTH)($|_)|_PWD?$/i;
const PASSWORD_SUFFIX = /(SECRET|PASSWORD|PASSWD|PASSPHRASE|PASS|PWD?)[_\d]*$/i;
const KEY_SUFFIX = /(KEY|TOKEN|CREDENTIAL|PAT|AUTH)S?[_\d]*$/i;
const PLACEHOLDER = /^(password|postgres|changeme|(.)\2+|\$[A-Z_]+|\$[({].*|\{\{.*|<.*>|-----.*)$/i;
const WORD_OR_NUMBER = /^(([A-Z]?[a-z]{0,14}|[A-Z]{1,14})\d?|\d+[a-z]{0,2})$/;
const URL_CREDENTIALS = /:\/\/([^/\s:@]*:([^/\s@]+))@/g;
const isSetting = (value) => value.split(/[\s,./:@_-]/).every((part) => WORD_OR_NUMBER.test(part));
function isSecretAssignment(name, value) {
	if (!SECRET_NAME.test(name) || name.startsWith("GIT_CONFIG_KEY")) return false;
	if (value.length < 8 || PLACEHOLDER.test(value)) return false;
	if (PASSWORD_SUFFIX.test(name) || KEY_SUFFIX.test(name) && value.length >= MIN_KEY_LENGTH) return true;
	return !isSetting(value) && !/^\w+:\/\//.test(value);
}
function listUrlSecrets(label, text) {
	return [...text.matchAll(URL_CREDENTIALS)].flatMap(([, userAndPassword = "", password = ""]) => {
		if ((password.length >= MIN_KEY_LENGTH || !isSetting(password)) && isSecretAssignment("PASSWORD", password)) return [password, (0, node_querystring.unescape)(password)].map((value) => ({
			label,
			value
		}));
		return userAndPassword.length >= 8 && !PLACEHOLDER.test(password) ? [{
			label,
			value: userAndPassword,
			mayBeExample: true
		}] : [];
	});
}
function listVariableSecrets(name, value, label = `the value of ${name}`) {
	return [...value.split("\n").map((line) => line.trim()).filter((line) => isSecretAssignment(name, line)).map((line) => ({
		label,
		value: line
	})), ...listUrlSecrets(label, value)];
}
const ASSIGNMENT = /(?<![\w./-])([\w.-]+)["']?[ \t]*[=:][ \t]*(?=(?:"((?:[^"\\]|\\.){0,8192})"|'([^']{0,8192})'|([^\s{[].{0,8192})))/g;
const PASSWORD_FIELD = /(?:^|\s)password[ \t]+(\S+)$|^[^\s:]+:(?:\d+|\*):[^\s:]+:[^\s:]+:(\S+)$/gm;
function listAssignedValues([, , doubleQuoted, singleQuoted, unquoted = ""]) {
	if (singleQuoted !== void 0) return [singleQuoted];
	if (doubleQuoted !== void 0) return [doubleQuoted, doubleQuoted.replaceAll("\\n", "\n").replace(/\\(.)/g, "$1")];
	return [unquoted.replace(/\s+#.*/, ""), unquoted.replace(/(\s+#|[;&"']).*/, "")];
}
function listAssignedSecrets(path, text) {
	const assigned = [...text.matchAll(ASSIGNMENT)].flatMap((match) => {
		const name = match[1];
		const label = SECRET_NAME.test(name) ? `the value of ${name} in ${path}` : `a password from ${path}`;
		return listAssignedValues(match).flatMap((value) => listVariableSecrets(name, value, label));
	});
	const fields = [...text.replace(/^\s*#.*/gm, "").matchAll(PASSWORD_FIELD)].flatMap(([, netrc, pgpass]) => listVariableSecrets("PASSWORD", netrc ?? pgpass ?? "", `a password from ${path}`));
	return [
		...assigned,
		...fields,
		...listUrlSecrets(`a password from ${path}`, text)
	];
}
function listRandomTokens(path, text) {
	const isRandom = (part) => part.length >= MIN_KEY_LENGTH && /\d/.test(part) && /[a-z]/i.test(part);
	return (text.replace(/-----BEGIN [^-]+-----[^-]*/g, "").match(/[\w+-]+/g) ?? []).filter((token) => token.split(/[_+-]/).some(isRandom)).map((value) => ({
		label: `a value from ${path}`,
		value
	}));
}
const PROVIDER_KEY = /\b(?:sk-(?:ant|proj|svcacct)-[\w-]{32,}|gh[pousr]_[\w.-]{36,}|github_pat_\w{50,}|AIza[\w-]{35})/g;
const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----[^<{;]{0,16384}?(?:-----END|[<{;]|$)/g;
const BASE64_LINE = /(?<!\\)[A-Za-z\d/][A-Za-z\d+/]{39,}=*|(?<!\\)[A-Za-z\d/][A-Za-z\d+/]{7,}=*(?=(?:\\n|[\s"'+-])*-----END)/g;
function listKeysByFormat(text) {
	const providerKeys = text.match(PROVIDER_KEY) ?? [];
	const privateKeyLines = (text.match(PRIVATE_KEY) ?? []).flatMap((block) => block.match(BASE64_LINE) ?? []);
	return [...providerKeys.map((value) => ({
		label: "what looks like an API key",
		value
	})), ...privateKeyLines.map((value) => ({
		label: "what looks like a private key",
		value,
		mayBeExample: true
	}))];
}
// src/util/secrets/registry.ts
const knownSecrets = new Map();
const publicValues = new Set();
let missingSecrets = [];
let runScanner;
const listEnvironmentSecrets = () => Object.entries(process.env).flatMap(([name, value = ""]) => listVariableSecrets(name, value));
function addSecrets(target, secrets) {
	for (const secret of secrets) {
		const existing = target.get(secret.value);
		if (!existing || existing.mayBeExample && !secret.mayBeExample) target.set(secret.value, secret);
	}
}
function initializeSecrets(scan, checkouts, fingerprints) {
	runScanner = scan;
	for (const checkout of checkouts) {
		addSecrets(knownSecrets, checkout.secrets);
		for (const value of checkout.publicValues) publicValues.add(value);
	}
	const knownDigests = new Set([...knownSecrets.keys()].map(digestOf));
	missingSecrets = fingerprints.filter(({ digest }) => !knownDigests.has(digest));
}
const listSecretFingerprints = () => [...knownSecrets.values()].filter(({ value }) => !publicValues.has(value)).map(createFingerprint);
const listEncodings = (value) => [...new Set([
	value,
	JSON.stringify(value).slice(1, -1),
	Buffer.from(value).toString("latin1")
])];
function listSecrets(text, scanned = []) {
	const occurring = [
		...listEnvironmentSecrets(),
		...knownSecrets.values(),
		...listKeysByFormat(text),
		...scanned
	].filter(({ value }) => !publicValues.has(value)).flatMap((secret) => listEncodings(secret.value).map((value) => ({
		...secret,
		value
	}))).filter(({ value }) => text.includes(value) && !(0, node_fs.existsSync)(value));
	const byValue = new Map();
	addSecrets(byValue, occurring);
	return [...byValue.values()].sort((left, right) => right.value.length - left.value.length);
}
async function scanSecrets(text) {
	addSecrets(knownSecrets, missingSecrets.flatMap((fingerprint) => findByFingerprint(text, fingerprint) ?? []));
	return listSecrets(text, await runScanner?.(text));
}
async function registerSecrets(texts) {
	const secrets = await scanSecrets(texts.join("\n"));
	const variableValues = new Set(listEnvironmentSecrets().map(({ value }) => value));
	addSecrets(knownSecrets, secrets.filter(({ value }) => !variableValues.has(value)));
}
const replaceSecrets = (text, secrets, getMask = (_value) => "***") => secrets.reduce((masked, { value }) => masked.replaceAll(value, getMask(value)), text);
const maskSecrets = (text) => replaceSecrets(text, listSecrets(text));
const scanAndMaskSecrets = async (text) => replaceSecrets(text, await scanSecrets(text));
async function findSecret(text) {
	return (await scanSecrets(text))[0];
}
// src/agents/masked-output.ts
const MAX_BUFFER_LENGTH = 65536;
function getCompleteLength(text) {
	const keyIndex = text.search(/-----BEGIN [A-Z ]*PRIVATE KEY(?![\s\S]*-----END.*[\r\n])/);
	const head = keyIndex < 0 ? text : text.slice(0, keyIndex);
	return Math.max(head.lastIndexOf("\n"), head.lastIndexOf("\r")) + 1;
}
function createMaskedOutput(log) {
	let buffer = "";
	const writeToLog = (text) => new Promise((resolve) => log.write(Buffer.from(text, "latin1"), resolve));
	async function flushBuffer(length) {
		const text = buffer.slice(0, length);
		buffer = buffer.slice(length);
		if (text) await writeToLog(await scanAndMaskSecrets(text));
	}
	async function appendChunk(chunk) {
		buffer += chunk.toString("latin1");
		await flushBuffer(getCompleteLength(buffer));
		if (buffer.length <= MAX_BUFFER_LENGTH) return;
		const masked = await scanAndMaskSecrets(buffer);
		buffer = masked.slice(-4096);
		await writeToLog(masked.slice(0, -4096));
	}
	return new node_stream.Writable({
		write: (chunk, _encoding, done) => void appendChunk(chunk).then(() => done(), done),
		final: (done) => void flushBuffer(buffer.length).then(() => done(), done)
	});
}
// src/agents/shell.ts
const shellAgent = (script) => ({ async run({ log, ...run }) {
	const folder = require_start.temporaryFolder();
	const [file, usageFile] = [(0, node_path.join)(folder, "command.sh"), (0, node_path.join)(folder, "usage.json")];
	(0, node_fs.writeFileSync)(file, `${script.replaceAll("\r\n", "\n")}\n`);
	const bash = [
		"--noprofile",
		"--norc",
		"-e",
		"-o",
		"pipefail",
		file
	];
	const env = {
		...run.env,
		MEMSTEAD_USAGE_FILE: usageFile
	};
	const [stdout, stderr] = [createMaskedOutput(log.stream), createMaskedOutput(log.stream)];
	const launch = {
		...run,
		env,
		stdout,
		stderr,
		cancel: watchForCancel()
	};
	const flushOutput = () => Promise.all([(0, node_stream_promises.finished)(stdout.end()), (0, node_stream_promises.finished)(stderr.end())]);
	const exit = await log.withoutCommands(() => runContained("bash", bash, launch).finally(flushOutput));
	const failure = exit && `The command ${exit}.`;
	if (!(0, node_fs.existsSync)(usageFile)) return { failure };
	return (await Promise.resolve().then(() => require("./usage-file.js"))).readUsageFile(usageFile, "MEMSTEAD_USAGE_FILE", failure);
} });
// src/memstead/operations.ts
const OPERATION_KINDS = [
	"build",
	"sync",
	"verify"
];
// src/git/output.ts
const SUBMODULE = "160000";
function entryOf(path, mode, id) {
	const submodule = mode.startsWith(SUBMODULE);
	return submodule || mode.startsWith("100") ? {
		path,
		id,
		submodule
	} : void 0;
}
function parseTreeRecord(record) {
	const tab = record.indexOf("	");
	return entryOf(record.slice(tab + 1), record, record.slice(record.lastIndexOf(" ", tab) + 1, tab));
}
function parseDiffs(records) {
	let current = [];
	const diffs = new Map([["", current]]);
	for (let at = 0; at < records.length; at++) {
		const record = records[at];
		if (record.startsWith(":")) {
			const [fromMode = "", toMode = "", fromId = "", toId = "", status = ""] = record.slice(1).split(" ");
			const path = records[++at];
			const submodule = fromMode === SUBMODULE || toMode === SUBMODULE;
			const [from, to] = [entryOf(path, fromMode, fromId), entryOf(path, toMode, toId)];
			const entries = {
				from: `${fromMode} ${fromId}\t${path}`,
				to: `${toMode} ${toId}\t${path}`
			};
			current.push({
				path,
				submodule,
				status,
				from,
				to,
				entries
			});
		} else {
			current = [];
			diffs.set(record, current);
		}
	}
	return diffs;
}
const parseDiff = (records) => parseDiffs(records).get("") ?? [];
// src/git/trees.ts
const IDENTITY = {
	NAME: "memstead-loop",
	EMAIL: "memstead-loop@users.noreply.github.com"
};
async function readIntoIndex(store, tree) {
	const env = {
		...store.env,
		GIT_INDEX_FILE: (0, node_path.join)(require_start.temporaryFolder(), "index")
	};
	await git(store.folder, [
		"read-tree",
		"--no-sparse-checkout",
		tree ?? "--empty"
	], { env });
	return env;
}
async function editTree(store, tree, entries) {
	const env = await readIntoIndex(store, tree);
	await git(store.folder, [
		"update-index",
		"-z",
		"--index-info"
	], {
		env,
		input: entries
	});
	return git(store.folder, ["write-tree", "--missing-ok"], { env });
}
async function diffTrees({ folder, env }, from, to) {
	return parseDiff(await gitList(folder, [
		"diff-tree",
		"-r",
		"-z",
		"--no-renames",
		from,
		to
	], { env }));
}
async function storeFiles({ folder, env }, files) {
	const entries = [];
	for (const [path, input] of Object.entries(files)) entries.push(`100644 ${await git(folder, [
		"hash-object",
		"-w",
		"--stdin"
	], {
		env,
		input
	})}\t${path}`);
	return entries;
}
function commitTree(store, tree, parents, message) {
	const identity = ["AUTHOR", "COMMITTER"].flatMap((role) => Object.entries(IDENTITY).map(([field, value]) => [`GIT_${role}_${field}`, value]));
	const args = [
		"commit-tree",
		"--no-gpg-sign",
		...parents.flatMap((parent) => ["-p", parent]),
		tree
	];
	return git(store.folder, args, {
		env: {
			...store.env,
			...Object.fromEntries(identity)
		},
		input: Buffer.from(message)
	});
}
async function commitToBranch(store, branch, entries, message) {
	const tip = await git(store.folder, [
		"rev-parse",
		"--verify",
		branch
	]);
	const commit = await commitTree(store, await editTree(store, tip, entries), [tip], message);
	await git(store.folder, [
		"update-ref",
		branch,
		commit,
		tip
	]);
}
async function formatPatch(store, tree, differences) {
	const edited = await editTree(store, tree, differences.map((it) => it.entries.to));
	return gitBytes(store.folder, [
		"-c",
		"core.bigFileThreshold=64m",
		"diff-tree",
		"-p",
		tree,
		edited
	], store);
}
function listTreeRecords({ folder, env }, tree) {
	return gitList(folder, [
		"ls-tree",
		"-r",
		"-z",
		tree
	], { env });
}
function listTreePaths({ folder, env }, tree, pathspecs = []) {
	return gitList(folder, [
		"ls-tree",
		"-r",
		"-z",
		"--name-only",
		tree,
		"--",
		...pathspecs
	], { env });
}
async function searchTree({ folder, env }, tree, text) {
	const { stdout } = await tryGit(folder, [
		"grep",
		"--files-with-matches",
		"--null",
		"--fixed-strings",
		"-f",
		"-",
		tree
	], {
		input: [text],
		env
	});
	return `${stdout}`.split("\0").filter(Boolean).map((name) => name.slice(`${tree}:`.length));
}
function resolveTree({ folder, env }, revision) {
	return git(folder, ["rev-parse", `${revision}^{tree}`], { env });
}
// src/git/work-tree.ts
const ADD_ALL = [...[
	"core.splitIndex=false",
	"core.safecrlf=false",
	"core.looseCompression=1"
].flatMap((it) => ["-c", it]), ...[
	"add",
	"--all",
	"--ignore-errors"
]];
const listRaw = async (folder, args, options) => (await gitBytes(folder, args, options)).toString("latin1").split("\0").slice(0, -1);
const toBytes = (raw) => Buffer.from(raw, "latin1");
const toInput = (records) => toBytes(records.map((record) => `${record}\0`).join(""));
async function addForcedFiles({ folder, env, forced }, kinds) {
	const paths = forced.length > 0 ? await listRaw(folder, [
		"ls-files",
		"-z",
		...kinds,
		"--",
		...forced
	], { env }) : [];
	if (paths.length === 0) return;
	await git(folder, [
		"update-index",
		"--add",
		"--remove",
		"--ignore-skip-worktree-entries",
		"-z",
		"--stdin"
	], {
		env,
		input: toInput(paths)
	});
}
async function addEverything(saved) {
	const { code, stderr } = await tryGit(saved.folder, ADD_ALL, saved);
	if (code > 1) throw new require_start.Problem(`git add failed in ${saved.folder}: ${stderr}`);
	await addForcedFiles(saved, ["--others"]);
}
async function borrowRepository(folder, scratch) {
	const names = [
		"index",
		"objects",
		"info/exclude"
	].flatMap((name) => ["--git-path", name]);
	const [index, objects, exclude] = (await gitList(folder, ["rev-parse", ...names])).map((path) => (0, node_path.resolve)(folder, path));
	const env = {
		GIT_INDEX_FILE: (0, node_path.join)(scratch, "index"),
		GIT_OBJECT_DIRECTORY: (0, node_path.join)(scratch, "objects")
	};
	writeFileAtomically((0, node_path.join)(env.GIT_OBJECT_DIRECTORY, "info/alternates"), objects);
	const savedIndex = (0, node_path.join)(scratch, "saved-index");
	for (const copy of (0, node_fs.existsSync)(index) ? [savedIndex, env.GIT_INDEX_FILE] : []) (0, node_fs.cpSync)(index, copy, { preserveTimestamps: true });
	return {
		env,
		git: {
			...await readHead(folder),
			index,
			savedIndex,
			exclude
		}
	};
}
async function makeRepository(folder, scratch) {
	await git(scratch, [
		"init",
		"--bare",
		"--quiet"
	]);
	return { env: {
		GIT_DIR: scratch,
		GIT_WORK_TREE: folder
	} };
}
async function saveWorkTree(folder, scratch, forced) {
	(0, node_fs.mkdirSync)(scratch, { recursive: true });
	const store = {
		folder,
		forced,
		...await ((0, node_fs.existsSync)((0, node_path.join)(folder, ".git")) ? borrowRepository : makeRepository)(folder, scratch)
	};
	await addEverything(store);
	return {
		...store,
		tree: await git(folder, ["write-tree", "--missing-ok"], store)
	};
}
async function diffIndex(saved) {
	const args = [
		"diff-index",
		"--cached",
		"-z",
		"--no-renames",
		"--ignore-submodules=none",
		saved.tree
	];
	return parseDiff(await gitList(saved.folder, args, saved));
}
async function diffWorkTree(saved) {
	await addEverything(saved);
	return diffIndex(saved);
}
async function diffForcedFiles(saved) {
	await addForcedFiles(saved, ["--others", "--cached"]);
	return diffIndex(saved);
}
async function listNewFiles(saved) {
	const env = await readIntoIndex(saved, saved.tree);
	return (await gitList(saved.folder, [
		"ls-files",
		"-z",
		"--others",
		"--exclude-standard"
	], { env })).map((path) => path.replace(/\/$/, ""));
}
async function restoreFiles(saved, differences) {
	const wanted = new Set(differences.flatMap(({ submodule, path }) => submodule ? [] : path));
	const list = async (filter) => {
		const args = [
			"diff-index",
			"--cached",
			"-z",
			"--name-only",
			"--no-renames",
			`--diff-filter=${filter}`,
			saved.tree
		];
		return (await listRaw(saved.folder, args, saved)).filter((raw) => wanted.has(`${toBytes(raw)}`));
	};
	const [added, others] = await Promise.all([list("A"), list("a")]);
	for (const raw of added) (0, node_fs.rmSync)(Buffer.concat([Buffer.from(`${saved.folder}/`), toBytes(raw)]), { force: true });
	if (others.length === 0) return;
	const env = await readIntoIndex(saved, saved.tree);
	await git(saved.folder, [
		"checkout-index",
		"--force",
		"-z",
		"--stdin"
	], {
		env,
		input: toInput(others)
	});
}
async function restoreIndex(saved, wanted) {
	if (!saved.git) return;
	const indexes = [saved.git.savedIndex, saved.git.index];
	if (indexes.every(node_fs.existsSync) && (0, node_fs.readFileSync)(saved.git.index).equals((0, node_fs.readFileSync)(saved.git.savedIndex))) return;
	const list = (GIT_INDEX_FILE) => listRaw(saved.folder, [
		"ls-files",
		"-s",
		"-z"
	], { env: { GIT_INDEX_FILE } });
	const [before, now] = (await Promise.all(indexes.map(list))).map((it) => new Set(it));
	const pathOf = (entry) => `${toBytes(entry.slice(entry.indexOf("	") + 1))}`;
	const onlyIn = (a, b) => [...a].filter((entry) => !b.has(entry) && wanted(pathOf(entry)));
	const input = [...onlyIn(now, before).map((entry) => entry.replace(/^\d+/, "0")), ...onlyIn(before, now)];
	if (input.length > 0) await git(saved.folder, [
		"update-index",
		"-z",
		"--index-info"
	], { input: toInput(input) });
}
async function restoreHead({ folder, git: saved }, commit) {
	const reason = ["-m", "memstead-loop: undo a run's commits"];
	await git(folder, [
		"update-ref",
		...reason,
		"--no-deref",
		saved?.branch ?? "HEAD",
		commit
	]);
	if (saved?.branch) await git(folder, [
		"symbolic-ref",
		...reason,
		"HEAD",
		saved.branch
	]);
}
async function clearGitState({ folder, git: saved }) {
	if (!saved) return;
	for (const lock of [
		"index",
		"HEAD",
		saved.branch ?? []
	].flat()) (0, node_fs.rmSync)((0, node_path.join)((0, node_path.dirname)(saved.index), `${lock}.lock`), { force: true });
	for (const operation of ["merge", "rebase"]) await tryGit(folder, [operation, "--quit"]);
}
async function restorePushed({ folder }, pushed, paths) {
	if (paths.length === 0) return;
	const wanted = new Set(paths);
	const differing = await gitList(folder, [
		"diff",
		"--name-only",
		"--no-renames",
		"-z",
		pushed
	]);
	const input = Buffer.from(differing.filter((path) => wanted.has(path)).join("\0"));
	const args = [
		"--literal-pathspecs",
		"restore",
		"--staged",
		"--worktree",
		`--source=${pushed}`,
		...["--pathspec-from-file=-", "--pathspec-file-nul"]
	];
	if (input.length > 0) await git(folder, args, { input });
}
// src/git/history.ts
function listCommits({ folder, env }, range, { firstParent = false } = {}) {
	return gitList(folder, [
		"rev-list",
		...firstParent ? ["--first-parent"] : [],
		...range
	], { env });
}
function listReplayableCommits({ folder, env }, range) {
	return gitList(folder, [
		"rev-list",
		"--reverse",
		"--topo-order",
		"--no-merges",
		"--min-parents=1",
		...range
	], { env });
}
function sortCommitsByTime({ folder, env }, commits) {
	return gitList(folder, [
		"rev-list",
		"--no-walk",
		"--reverse",
		...commits
	], { env });
}
async function listCommitTrees({ folder, env }, range) {
	return (await gitList(folder, [
		"log",
		"--no-show-signature",
		"--format=%T %H",
		...range
	], { env })).map((line) => line.split(" "));
}
async function listFileChanges({ folder, env }, range) {
	return parseDiff(await gitList(folder, [
		"log",
		...[
			"-z",
			"-m",
			"--root",
			"--raw",
			"--no-abbrev",
			"--no-renames",
			"--format="
		],
		...range
	], { env }));
}
function readPatches(repository, range, pathspecs = []) {
	return git(repository, [
		"log",
		...[
			"--patch",
			"--text",
			"--no-ext-diff",
			"--unified=0",
			"--full-history"
		],
		...range,
		"--",
		...pathspecs
	]);
}
async function findMergeBase({ folder, env }, first, second) {
	return `${(await tryGit(folder, [
		"merge-base",
		first,
		second
	], { env })).stdout}`.trim() || void 0;
}
function formatCommit({ folder, env }, commit, format) {
	return git(folder, [
		"log",
		"-1",
		"--no-show-signature",
		`--format=${format}`,
		commit
	], { env });
}
const readMessage = (store, commit) => formatCommit(store, commit, "%B");
async function readCommitTime(store, commit) {
	return 1e3 * Number(await formatCommit(store, commit, "%ct"));
}
async function copyCommit(store, original, tree, parent, message) {
	const values = (await formatCommit(store, original, "%an%n%ae%n%aI%n%cn%n%ce%n%cI")).split("\n");
	const names = ["AUTHOR", "COMMITTER"].flatMap((role) => [
		"NAME",
		"EMAIL",
		"DATE"
	].map((key) => `GIT_${role}_${key}`));
	const env = {
		...store.env,
		...Object.fromEntries(names.map((name, index) => [name, values[index] ?? ""]))
	};
	return git(store.folder, [
		"commit-tree",
		"--no-gpg-sign",
		"-p",
		parent,
		tree
	], {
		env,
		input: Buffer.from(message)
	});
}
async function rewriteCommits(repository, range, transform) {
	const stream = await gitBytes(repository, [
		"fast-export",
		"--reference-excluded-parents",
		...range
	]);
	const input = transform(stream);
	if (!input.equals(stream)) await git(repository, [
		"fast-import",
		"--force",
		"--quiet"
	], { input });
}
// src/git/commits.ts
const COMMAND_COMMITTER = "memstead-loop";
async function listPaths(folder, from, to) {
	const args = [
		"log",
		"-z",
		"-m",
		"--name-only",
		"--no-renames",
		"--format=",
		`${from}..${to}`
	];
	return [...new Set(await gitList(folder, args))].filter(Boolean);
}
async function readCommits$1({ folder, git: saved }) {
	if (!saved) return void 0;
	const from = saved.commit;
	const head = await readHead(folder).catch(() => ({
		commit: from,
		branch: "a branch with no commit"
	}));
	if (head.commit === from && head.branch === saved.branch) return void 0;
	const remote = saved.branch?.replace("refs/heads/", "refs/remotes/origin/");
	const shared = remote && await findMergeBase({ folder }, head.commit, remote);
	const pushed = shared && await isAncestor(folder, from, shared) ? shared : from;
	return {
		from,
		to: head.commit,
		extendBranch: head.branch === saved.branch && await isAncestor(folder, from, head.commit),
		pushed,
		paths: await listPaths(folder, from, head.commit),
		pushedPaths: await listPaths(folder, from, pushed)
	};
}
async function findUserHead(directory, start) {
	const { commit } = await readHead(directory).catch(() => ({ commit: start }));
	if (commit === start) return start;
	return (await gitList(directory, [
		"log",
		"--walk-reflogs",
		"--no-show-signature",
		"--format=%H %gn",
		"HEAD",
		"--"
	])).find((line) => line.startsWith(start) || line.slice(start.length + 1) !== "memstead-loop")?.slice(0, start.length) ?? commit;
}
async function includeUserCommits(saved) {
	if (!saved.git) return saved;
	const previous = saved.userCommits ?? {
		head: saved.git.commit,
		paths: []
	};
	const head = await findUserHead(saved.folder, saved.git.commit);
	if (head === previous.head) return saved;
	const differences = await diffTrees(saved, previous.head, head);
	const entries = differences.map((difference) => difference.entries.to);
	const paths = [...previous.paths, ...differences.map(({ path }) => path)];
	return {
		...saved,
		tree: await editTree(saved, saved.tree, entries),
		userCommits: {
			head,
			paths
		}
	};
}
// src/git/objects.ts
async function resolveMultilineNames(repository, names, env) {
	const resolved = [...names];
	for (const [index, name] of names.entries()) {
		if (!/[\r\n]/.test(name)) continue;
		const { ok, stdout } = await tryGit(repository, [
			"rev-parse",
			"--verify",
			"--quiet",
			name
		], { env });
		resolved[index] = ok ? `${stdout}`.trim() : "";
	}
	return resolved;
}
async function readObjects(repository, names, env) {
	const output = await gitBytes(repository, ["cat-file", "--batch"], {
		input: await resolveMultilineNames(repository, names, env),
		env
	});
	let at = 0;
	return names.map(() => {
		const end = output.indexOf("\n", at);
		const [, id, size] = /^([0-9a-f]+) \w+ (\d+)$/.exec(output.toString("utf8", at, end)) ?? [];
		at = end + 1;
		if (!id) return void 0;
		const bytes = output.subarray(at, at + Number(size));
		at += bytes.length + 1;
		return {
			id,
			bytes
		};
	});
}
async function readSizes(repository, names, env) {
	const input = await resolveMultilineNames(repository, names, env);
	return (await gitList(repository, ["cat-file", "--batch-check=%(objectsize)"], {
		input,
		env
	})).map((line) => Number(line) || 0);
}
const isCommitId = (text) => /^[0-9a-f]{40,64}$/.test(text);
// node_modules/zod/v4/core/util.js
function getEnumValues(entries) {
	const numericValues = Object.values(entries).filter((v) => typeof v === "number");
	return Object.entries(entries).filter(([k, _]) => numericValues.indexOf(+k) === -1).map(([_, v]) => v);
}
function joinValues(array, separator = "|") {
	return array.map((val) => stringifyPrimitive(val)).join(separator);
}
function jsonStringifyReplacer(_, value) {
	if (typeof value === "bigint") return value.toString();
	return value;
}
var Cached = class {
	constructor(getter) {
		this._getter = getter;
		this._value = void 0;
	}
	get value() {
		const getter = this._getter;
		if (getter !== void 0) {
			this._value = getter();
			this._getter = void 0;
		}
		return this._value;
	}
};
function cached$1(getter) {
	return new Cached(getter);
}
function cleanRegex(source) {
	const start = source.startsWith("^") ? 1 : 0;
	const end = source.endsWith("$") ? source.length - 1 : source.length;
	return source.slice(start, end);
}
function assignProp(target, prop, value) {
	Object.defineProperty(target, prop, {
		value,
		writable: true,
		enumerable: true,
		configurable: true
	});
}
function rawShape(def) {
	const desc = Object.getOwnPropertyDescriptor(def, "shape");
	return desc?.get ? desc.get.raw : desc?.value;
}
function sourceShape(schema) {
	return rawShape(schema._zod.def) ?? schema._zod.def.shape;
}
function deferProp(target, key, getter) {
	Object.defineProperty(target, key, {
		get() {
			const value = getter();
			assignProp(this, key, value);
			return value;
		},
		enumerable: true,
		configurable: true
	});
}
function putProp(target, key, value) {
	if (key in target) assignProp(target, key, value);
	else target[key] = value;
}
function mirrorShape(target, source, keys, wrap) {
	const raw = sourceShape(source);
	for (const key of keys) {
		const desc = Object.getOwnPropertyDescriptor(raw, key);
		if (!desc.enumerable) continue;
		if (desc.get) deferProp(target, key, () => {
			const value = source._zod.def.shape[key];
			return wrap ? wrap(value, key) : value;
		});
		else putProp(target, key, wrap ? wrap(desc.value, key) : desc.value);
	}
}
function mirrorProps(target, source) {
	for (const key of Reflect.ownKeys(source)) {
		const desc = Object.getOwnPropertyDescriptor(source, key);
		if (!desc.enumerable) continue;
		if (desc.get) deferProp(target, key, () => source[key]);
		else putProp(target, key, desc.value);
	}
}
function mergeDefs(...defs) {
	const mergedDescriptors = {};
	for (const def of defs) {
		const descriptors = Object.getOwnPropertyDescriptors(def);
		Object.assign(mergedDescriptors, descriptors);
	}
	return Object.defineProperties({}, mergedDescriptors);
}
const captureStackTrace = "captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => {};
function isObject(data) {
	return typeof data === "object" && data !== null && !Array.isArray(data);
}
function isPlainObject(o) {
	if (isObject(o) === false) return false;
	const ctor = o.constructor;
	if (ctor === void 0) return true;
	if (typeof ctor !== "function") return true;
	const prot = ctor.prototype;
	if (isObject(prot) === false) return false;
	if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) return false;
	return true;
}
function shallowClone(o) {
	if (isPlainObject(o)) return { ...o };
	if (Array.isArray(o)) return [...o];
	if (o instanceof Map) return new Map(o);
	if (o instanceof Set) return new Set(o);
	return o;
}
const propertyKeyTypes = new Set([
	"string",
	"number",
	"symbol"
]);
function escapeRegex(str) {
	return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function clone(inst, def, params) {
	const cl = new inst._zod.constr(def ?? inst._zod.def);
	if (!def || params?.parent) cl._zod.parent = inst;
	return cl;
}
function normalizeParams(_params) {
	const params = _params;
	if (!params) return {};
	if (typeof params === "string") return { error: () => params };
	if (params?.message !== void 0) {
		if (params?.error !== void 0) throw new Error("Cannot specify both `message` and `error` params");
		params.error = params.message;
	}
	delete params.message;
	if (typeof params.error === "string") return {
		...params,
		error: () => params.error
	};
	return params;
}
function stringifyPrimitive(value) {
	if (typeof value === "bigint") return value.toString() + "n";
	if (typeof value === "string") return `"${value}"`;
	return `${value}`;
}
function optionalKeys(shape) {
	return Object.keys(shape).filter((k) => {
		return shape[k]._zod.optin !== void 0 && shape[k]._zod.optout === "optional";
	});
}
const NUMBER_FORMAT_RANGES = (() => ({
	safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
	int32: [-0x80000000, 0x7fffffff],
	uint32: [0, 0xffffffff],
	float32: [-34028234663852886e22, 34028234663852886e22],
	float64: [-Number.MAX_VALUE, Number.MAX_VALUE]
}))();
function extend$1(schema, shape) {
	if (!isPlainObject(shape)) throw new Error("Invalid input to extend: expected a plain object");
	const checks = schema._zod.def.checks;
	if (checks && checks.length > 0) {
		const existingShape = sourceShape(schema);
		for (const key of Reflect.ownKeys(shape)) if (Object.getOwnPropertyDescriptor(existingShape, key) !== void 0) throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.");
	}
	return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function extended(schema, shape) {
	const newShape = {};
	mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)));
	mirrorProps(newShape, shape);
	return newShape;
}
function aborted(x, startIndex = 0) {
	if (x.aborted === true) return true;
	for (let i = startIndex; i < x.issues.length; i++) if (x.issues[i]?.continue !== true) return true;
	return false;
}
function explicitlyAborted(x, startIndex = 0) {
	if (x.aborted === true) return true;
	for (let i = startIndex; i < x.issues.length; i++) if (x.issues[i]?.continue === false) return true;
	return false;
}
function prefixIssues(path, issues) {
	return issues.map((iss) => {
		var _a;
		(_a = iss).path ?? (_a.path = []);
		iss.path.unshift(path);
		return iss;
	});
}
function unwrapMessage(message) {
	return typeof message === "string" ? message : message?.message;
}
function sizeCaps(defChecks) {
	const caps = [];
	for (const ch of defChecks ?? []) {
		const d = ch._zod.def;
		if (!/_(length|size)$|_equals$/.test(d.check)) break;
		const max = d.maximum ?? d.length ?? d.size;
		if (max >= 0) caps.push([max, ch]);
	}
	return caps;
}
function attachSchema(issues, start, inst) {
	var _a;
	for (let i = start; i < issues.length; i++) (_a = issues[i]).schema ?? (_a.schema = inst);
}
function finalizeIssue(iss, ctx, config) {
	var _a;
	const traits = iss.inst?._zod?.traits;
	if (traits?.has("$ZodType")) {
		if (traits.has("$ZodCheck")) (_a = iss).schema ?? (_a.schema = iss.inst);
		else iss.schema = iss.inst;
	}
	const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : void 0;
	const message = iss.message ? iss.message : unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ?? unwrapMessage(schemaError?.(iss)) ?? unwrapMessage(ctx?.error?.(iss)) ?? unwrapMessage(config.customError?.(iss)) ?? unwrapMessage(config.localeError?.(iss)) ?? "Invalid input";
	const full = {};
	for (const k of Object.keys(iss)) {
		if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__") continue;
		full[k] = iss[k];
	}
	full.path ?? (full.path = []);
	full.message = message;
	if (ctx?.reportInput) full.input = iss.input;
	return full;
}
function parsedType(data) {
	const t = typeof data;
	switch (t) {
		case "number": return Number.isNaN(data) ? "nan" : "number";
		case "object": {
			if (data === null) return "null";
			if (Array.isArray(data)) return "array";
			const obj = data;
			if (obj && Object.getPrototypeOf(obj) !== Object.prototype && "constructor" in obj && obj.constructor) return obj.constructor.name;
		}
	}
	return t;
}
function members(proto, table) {
	for (const key in table) {
		const desc = Object.getOwnPropertyDescriptor(table, key);
		if (desc.get) Object.defineProperty(proto, key, {
			...desc,
			enumerable: false
		});
		else defineBound(proto, key, desc.value);
	}
}
function own(inst, key, value, enumerable = true) {
	Object.defineProperty(inst, key, {
		configurable: true,
		writable: true,
		enumerable,
		value
	});
	return value;
}
function hide(inst, key, value) {
	return own(inst, key, value, false);
}
function defineBound(proto, key, fn) {
	Object.defineProperty(proto, key, {
		configurable: true,
		get() {
			return this == null ? fn : own(this, key, fn.bind(this));
		},
		set(value) {
			own(this, key, value);
		}
	});
}
function claim(inst, sentinel) {
	const proto = Object.getPrototypeOf(inst);
	return sentinel in proto ? void 0 : proto;
}
let installing;
let broke = false;
const breaker = {
	configurable: true,
	get() {
		broke = true;
	}
};
function defineLazyInternal(inst, key, compute) {
	const proto = Object.getPrototypeOf(inst._zod);
	if (key in proto && installing !== inst._zod) {
		installing = void 0;
		return;
	}
	installing = inst._zod;
	Object.defineProperty(proto, key, {
		configurable: true,
		get() {
			Object.defineProperty(this, key, breaker);
			const outer = broke;
			broke = false;
			try {
				const value = compute(this);
				if (broke) delete this[key];
				else Object.defineProperty(this, key, {
					configurable: true,
					writable: true,
					value
				});
				broke = broke || outer;
				return value;
			} catch (err) {
				delete this[key];
				broke = broke || outer;
				throw err;
			}
		},
		set(value) {
			Object.defineProperty(this, key, {
				configurable: true,
				writable: true,
				value
			});
		}
	});
}
function installLazyProp(inst, key, make, enumerable) {
	const proto = claim(inst, key);
	if (!proto) return;
	Object.defineProperty(proto, key, {
		configurable: true,
		get() {
			const desc = {
				configurable: true,
				writable: true,
				enumerable,
				value: void 0
			};
			Object.defineProperty(this, key, desc);
			desc.value = make(this);
			Object.defineProperty(this, key, desc);
			return desc.value;
		},
		set(value) {
			Object.defineProperty(this, key, {
				configurable: true,
				writable: true,
				enumerable,
				value
			});
		}
	});
}
const CONSTANT_CATCH = "~constantCatch";
function constantCatch(value) {
	const fn = () => value;
	fn[CONSTANT_CATCH] = true;
	return fn;
}
// node_modules/zod/v4/core/core.js
var _a;
const _zodDesc = {
	value: void 0,
	enumerable: false
};
let _E = "captureStackTrace" in Error ? Error : null;
function newError(Definition) {
	const E = _E;
	if (E) {
		const saved = E.stackTraceLimit;
		if (typeof saved === "number") {
			try {
				E.stackTraceLimit = 0;
			} catch {
				_E = null;
				return new Definition();
			}
			try {
				return new Definition();
			} finally {
				E.stackTraceLimit = saved;
			}
		}
	}
	return new Definition();
}
function $constructor(name, initializer, proto, params) {
	function Internals(def) {
		this.def = def;
		this.constr = _;
		this.traits = new Set();
	}
	Internals.prototype = {};
	const protoMembers = proto;
	const initialized = protoMembers && new WeakSet();
	function init(inst, def) {
		if (!inst._zod) {
			_zodDesc.value = new Internals(def);
			try {
				Object.defineProperty(inst, "_zod", _zodDesc);
			} finally {
				_zodDesc.value = void 0;
			}
		} else if (inst._zod.traits.has(name)) return;
		inst._zod.traits.add(name);
		initializer(inst, def);
		if (initialized) {
			const own = Object.getPrototypeOf(inst);
			const ctorProto = inst._zod.constr.prototype;
			let up = own;
			while (up && up !== ctorProto) up = Object.getPrototypeOf(up);
			const target = up ?? own;
			if (!initialized.has(target)) {
				initialized.add(target);
				members(target, protoMembers);
			}
		}
		const proto = _.prototype;
		for (const k in proto) {
			if (!Object.prototype.hasOwnProperty.call(proto, k)) continue;
			if (!(k in inst)) inst[k] = proto[k].bind(inst);
		}
	}
	const Parent = params?.Parent ?? Object;
	class Definition extends Parent {}
	Object.defineProperty(Definition, "name", { value: name });
	function _(def) {
		const inst = params?.Parent ? newError(Definition) : this;
		init(inst, def);
		const deferred = inst._zod.deferred;
		if (deferred) {
			for (const fn of deferred) fn();
			inst._zod.deferred = void 0;
		}
		const pp = globalThis.__zod_globalConfig?.postProcessor;
		if (pp) pp(inst);
		return inst;
	}
	Object.defineProperty(_, "init", { value: init });
	Object.defineProperty(_, Symbol.hasInstance, { value: (inst) => {
		if (params?.Parent && inst instanceof params.Parent) return true;
		return inst?._zod?.traits?.has(name);
	} });
	Object.defineProperty(_, "name", { value: name });
	return _;
}
var $ZodAsyncError = class extends Error {
	constructor() {
		super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
	}
};
(_a = globalThis).__zod_globalConfig ?? (_a.__zod_globalConfig = {});
const globalConfig = globalThis.__zod_globalConfig;
function config(newConfig) {
	if (newConfig) Object.assign(globalConfig, newConfig);
	return globalConfig;
}
// node_modules/zod/v4/core/errors.js
function _getMessage() {
	const internals = this._zod;
	internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
	return internals.message;
}
function _setMessage(value) {
	this._zod.message = value;
}
const _messageDesc = {
	get: _getMessage,
	set: _setMessage,
	enumerable: true,
	configurable: true
};
const _issuesDesc = {
	value: void 0,
	enumerable: false
};
const _installedToString = new WeakSet([Object.prototype, Error.prototype]);
const initializer = (inst, def) => {
	inst.name = "$ZodError";
	_issuesDesc.value = def;
	Object.defineProperty(inst, "issues", _issuesDesc);
	_issuesDesc.value = void 0;
	Object.defineProperty(inst, "message", _messageDesc);
	const proto = Object.getPrototypeOf(inst);
	if (!_installedToString.has(proto)) {
		_installedToString.add(proto);
		Object.defineProperty(proto, "toString", {
			configurable: true,
			enumerable: false,
			get() {
				const value = () => this.message;
				Object.defineProperty(this, "toString", {
					value,
					configurable: true,
					writable: true
				});
				return value;
			},
			set(value) {
				Object.defineProperty(this, "toString", {
					value,
					configurable: true,
					writable: true
				});
			}
		});
	}
};
const $ZodRealError = $constructor("$ZodError", initializer, void 0, { Parent: Error });
function toDotPath(_path) {
	const segs = [];
	const path = _path.map((seg) => typeof seg === "object" ? seg.key : seg);
	for (const seg of path) if (typeof seg === "number") segs.push(`[${seg}]`);
	else if (typeof seg === "symbol") segs.push(`[${JSON.stringify(String(seg))}]`);
	else if (/[^\w$]/.test(seg)) segs.push(`[${JSON.stringify(seg)}]`);
	else {
		if (segs.length) segs.push(".");
		segs.push(seg);
	}
	return segs.join("");
}
// node_modules/zod/v4/core/parse.js
const _parse = (_Err) => {
	const fn = (schema, value, _ctx, _params) => {
		const ctx = _ctx ? {
			..._ctx,
			async: false
		} : { async: false };
		const result = schema._zod.run({
			value,
			issues: []
		}, ctx);
		if (result instanceof Promise) throw new $ZodAsyncError();
		if (result.issues.length) {
			const e = new ((_params?.Err) ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
			captureStackTrace(e, _params?.callee ?? fn);
			throw e;
		}
		return result.value;
	};
	return fn;
};
const parse$1 = _parse($ZodRealError);
const _parseAsync = (_Err) => {
	const fn = async (schema, value, _ctx, params) => {
		const ctx = _ctx ? {
			..._ctx,
			async: true
		} : { async: true };
		let result = schema._zod.run({
			value,
			issues: []
		}, ctx);
		if (result instanceof Promise) result = await result;
		if (result.issues.length) {
			const e = new ((params?.Err) ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
			captureStackTrace(e, params?.callee ?? fn);
			throw e;
		}
		return result.value;
	};
	return fn;
};
const parseAsync = _parseAsync($ZodRealError);
const _safeParse = (_Err) => (schema, value, _ctx) => {
	const ctx = _ctx ? {
		..._ctx,
		async: false
	} : { async: false };
	const result = schema._zod.run({
		value,
		issues: []
	}, ctx);
	if (result instanceof Promise) throw new $ZodAsyncError();
	return result.issues.length ? failure(_Err, result.issues, ctx) : {
		success: true,
		data: result.value
	};
};
const safeParse = _safeParse($ZodRealError);
function failure(Err, issues, ctx) {
	let error;
	return {
		success: false,
		get error() {
			if (!error) {
				error = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
				issues = void 0;
				ctx = void 0;
			}
			return error;
		},
		set error(e) {
			error = e;
			issues = void 0;
			ctx = void 0;
		}
	};
}
const _safeParseAsync = (_Err) => async (schema, value, _ctx) => {
	const ctx = _ctx ? {
		..._ctx,
		async: true
	} : { async: true };
	let result = schema._zod.run({
		value,
		issues: []
	}, ctx);
	if (result instanceof Promise) result = await result;
	return result.issues.length ? failure(_Err, result.issues, ctx) : {
		success: true,
		data: result.value
	};
};
const safeParseAsync = _safeParseAsync($ZodRealError);
// node_modules/zod/v4/core/regexes.js
const anyString = /^[\s\S]{0,}$/;
const number$1 = /^-?\d+(?:\.\d+)?$/;
const boolean$1 = /^(?:true|false)$/i;
// node_modules/zod/v4/core/checks.js
const $ZodCheck = $constructor("$ZodCheck", (inst, def) => {
	var _a;
	inst._zod ?? (inst._zod = {});
	inst._zod.def = def;
	(_a = inst._zod).onattach ?? (_a.onattach = []);
});
const numericOriginMap = {
	number: "number",
	bigint: "bigint",
	object: "date"
};
const $ZodCheckLessThan = $constructor("$ZodCheckLessThan", (inst, def) => {
	$ZodCheck.init(inst, def);
	const origin = numericOriginMap[typeof def.value];
	inst._zod.check = (payload) => {
		if (def.inclusive ? payload.value <= def.value : payload.value < def.value) return;
		payload.issues.push({
			origin: numericOriginMap[typeof payload.value] ?? origin,
			code: "too_big",
			maximum: typeof def.value === "object" ? def.value.getTime() : def.value,
			input: payload.value,
			inclusive: def.inclusive,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckGreaterThan = $constructor("$ZodCheckGreaterThan", (inst, def) => {
	$ZodCheck.init(inst, def);
	const origin = numericOriginMap[typeof def.value];
	inst._zod.check = (payload) => {
		if (def.inclusive ? payload.value >= def.value : payload.value > def.value) return;
		payload.issues.push({
			origin: numericOriginMap[typeof payload.value] ?? origin,
			code: "too_small",
			minimum: typeof def.value === "object" ? def.value.getTime() : def.value,
			input: payload.value,
			inclusive: def.inclusive,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckNumberFormat = $constructor("$ZodCheckNumberFormat", (inst, def) => {
	$ZodCheck.init(inst, def);
	def.format = def.format || "float64";
	const isInt = def.format?.includes("int");
	const origin = isInt ? "int" : "number";
	const [minimum, maximum] = NUMBER_FORMAT_RANGES[def.format];
	inst._zod.check = (payload) => {
		const input = payload.value;
		if (isInt) {
			if (!Number.isInteger(input)) {
				payload.issues.push({
					expected: origin,
					format: def.format,
					code: "invalid_type",
					continue: false,
					input,
					inst
				});
				return;
			}
			if (!Number.isSafeInteger(input)) {
				if (input > 0) payload.issues.push({
					input,
					code: "too_big",
					maximum: Number.MAX_SAFE_INTEGER,
					note: "Integers must be within the safe integer range.",
					inst,
					origin,
					inclusive: true,
					continue: !def.abort
				});
				else payload.issues.push({
					input,
					code: "too_small",
					minimum: Number.MIN_SAFE_INTEGER,
					note: "Integers must be within the safe integer range.",
					inst,
					origin,
					inclusive: true,
					continue: !def.abort
				});
				return;
			}
		}
		if (input < minimum) payload.issues.push({
			origin: "number",
			input,
			code: "too_small",
			minimum,
			inclusive: true,
			inst,
			continue: !def.abort
		});
		if (input > maximum) payload.issues.push({
			origin: "number",
			input,
			code: "too_big",
			maximum,
			inclusive: true,
			inst,
			continue: !def.abort
		});
	};
});
// node_modules/zod/v4/core/versions.js
const version = {
	major: 4,
	minor: 6,
	patch: 7
};
// node_modules/zod/v4/core/schemas.js
const $ZodType = $constructor("$ZodType", (inst, def) => {
	var _a;
	inst ?? (inst = {});
	inst._zod.def = def;
	inst._zod.bag = inst._zod.bag || {};
	inst._zod.version = version;
	const defChecks = inst._zod.def.checks;
	const checks = inst._zod.traits.has("$ZodCheck") ? [inst, ...defChecks ?? []] : defChecks?.length ? [...defChecks] : [];
	for (const ch of checks) for (const fn of ch._zod.onattach) fn(inst);
	if (checks.length === 0) {
		(_a = inst._zod).deferred ?? (_a.deferred = []);
		inst._zod.deferred?.push(() => {
			inst._zod.run = inst._zod.parse;
		});
	} else {
		const runChecks = (payload, checks, ctx) => {
			if (payload.memo) return payload;
			let isAborted = aborted(payload);
			let asyncResult;
			for (const ch of checks) {
				if (ch._zod.def.when) {
					if (explicitlyAborted(payload)) continue;
					if (!ch._zod.def.when(payload)) continue;
				} else if (isAborted) continue;
				const currLen = payload.issues.length;
				const _ = ch._zod.check(payload);
				if (_ instanceof Promise && ctx?.async === false) throw new $ZodAsyncError();
				if (asyncResult || _ instanceof Promise) asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
					await _;
					if (payload.issues.length === currLen) return;
					attachSchema(payload.issues, currLen, inst);
					if (!isAborted) isAborted = aborted(payload, currLen);
				});
				else {
					if (payload.issues.length === currLen) continue;
					attachSchema(payload.issues, currLen, inst);
					if (!isAborted) isAborted = aborted(payload, currLen);
				}
			}
			if (asyncResult) return asyncResult.then(() => {
				return payload;
			});
			return payload;
		};
		const handleCanaryResult = (canary, payload, ctx) => {
			if (aborted(canary)) {
				canary.aborted = true;
				return canary;
			}
			const checkResult = runChecks(payload, checks, ctx);
			if (checkResult instanceof Promise) {
				if (ctx.async === false) throw new $ZodAsyncError();
				return checkResult.then((checkResult) => inst._zod.parse(checkResult, ctx));
			}
			return inst._zod.parse(checkResult, ctx);
		};
		inst._zod.run = (payload, ctx) => {
			if (ctx.skipChecks) return inst._zod.parse(payload, ctx);
			if (ctx.direction === "backward") {
				const canary = inst._zod.parse({
					value: payload.value,
					issues: []
				}, {
					...ctx,
					skipChecks: true
				});
				if (canary instanceof Promise) return canary.then((canary) => {
					return handleCanaryResult(canary, payload, ctx);
				});
				return handleCanaryResult(canary, payload, ctx);
			}
			const result = inst._zod.parse(payload, ctx);
			if (result instanceof Promise) {
				if (ctx.async === false) throw new $ZodAsyncError();
				return result.then((result) => runChecks(result, checks, ctx));
			}
			return runChecks(result, checks, ctx);
		};
	}
}, {
	get "~standard"() {
		return hide(this, "~standard", standardProps(this));
	},
	set "~standard"(value) {
		own(this, "~standard", value);
	}
});
const toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r.value };
async function validateAsync(inst, value) {
	const ctx = { async: true };
	return toStandardResult(await inst._zod.run({
		value,
		issues: []
	}, ctx), ctx);
}
function standardProps(inst) {
	return {
		validate: (value) => {
			const ctx = { async: false };
			try {
				const r = inst._zod.run({
					value,
					issues: []
				}, ctx);
				if (!(r instanceof Promise)) return toStandardResult(r, ctx);
			} catch (_) {}
			return validateAsync(inst, value);
		},
		vendor: "zod",
		version: 1
	};
}
const $ZodString = $constructor("$ZodString", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.pattern = def.pattern ?? anyString;
	inst._zod.parse = (payload, _) => {
		if (def.coerce) try {
			payload.value = String(payload.value);
		} catch (_) {}
		if (typeof payload.value === "string") return payload;
		payload.issues.push({
			expected: "string",
			code: "invalid_type",
			input: payload.value,
			inst
		});
		return payload;
	};
});
const $ZodNumber = $constructor("$ZodNumber", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.pattern = number$1;
	inst._zod.parse = (payload, _ctx) => {
		if (def.coerce) try {
			payload.value = Number(payload.value);
		} catch (_) {}
		const input = payload.value;
		if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) return payload;
		const received = typeof input === "number" ? Number.isNaN(input) ? "NaN" : !Number.isFinite(input) ? String(input) : void 0 : void 0;
		payload.issues.push({
			expected: "number",
			code: "invalid_type",
			input,
			inst,
			...received ? { received } : {}
		});
		return payload;
	};
});
const $ZodNumberFormat = $constructor("$ZodNumberFormat", (inst, def) => {
	$ZodCheckNumberFormat.init(inst, def);
	$ZodNumber.init(inst, def);
});
const $ZodBoolean = $constructor("$ZodBoolean", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.pattern = boolean$1;
	inst._zod.parse = (payload, _ctx) => {
		if (def.coerce) try {
			payload.value = Boolean(payload.value);
		} catch (_) {}
		const input = payload.value;
		if (typeof input === "boolean") return payload;
		payload.issues.push({
			expected: "boolean",
			code: "invalid_type",
			input,
			inst
		});
		return payload;
	};
});
const $ZodUnknown = $constructor("$ZodUnknown", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.parse = (payload) => payload;
});
function capSize(inst, size) {
	const caps = sizeCaps(inst._zod.def.checks);
	if (!caps.length) return;
	const cap = Math.min(...caps.map((c) => c[0]));
	const parse = inst._zod.parse;
	inst._zod.parse = (payload, ctx) => {
		const n = size(payload.value);
		if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
			for (const [max, ch] of sizeCaps(inst._zod.def.checks)) if (n > max && ch._zod.def.when(payload)) {
				const start = payload.issues.length;
				ch._zod.check(payload);
				payload.issues[start].continue = false;
				attachSchema(payload.issues, start, inst);
				return payload;
			}
		}
		return parse(payload, ctx);
	};
}
const arraySize = (input) => Array.isArray(input) ? input.length : -1;
function handleArrayResult(result, final, index) {
	if (result.issues.length) final.issues.push(...prefixIssues(index, result.issues));
	final.value[index] = result.value;
}
const $ZodArray = $constructor("$ZodArray", (inst, def) => {
	$ZodType.init(inst, def);
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		const input = payload.value;
		if (!Array.isArray(input)) {
			payload.issues.push({
				expected: "array",
				code: "invalid_type",
				input,
				inst
			});
			return payload;
		}
		payload.value = memo ? memo.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
		const proms = [];
		const abortEarly = ctx?.abortEarly;
		for (let i = 0; i < input.length; i++) {
			const item = input[i];
			const result = def.element._zod.run({
				value: item,
				issues: []
			}, ctx);
			if (result instanceof Promise) proms.push(result.then((result) => handleArrayResult(result, payload, i)));
			else {
				handleArrayResult(result, payload, i);
				if (abortEarly && result.issues.length !== 0 && aborted(result)) break;
			}
		}
		if (proms.length) return Promise.all(proms).then(() => payload);
		return payload;
	};
	capSize(inst, arraySize);
});
function handlePropertyResult(result, final, key, input, optin, optout) {
	const isPresent = key in input;
	const isOptionalOut = optout === "optional";
	if (!isPresent && isOptionalOut && optin === "optional") return;
	if (result.issues.length) {
		if (optin !== void 0 && isOptionalOut && !isPresent) return;
		final.issues.push(...prefixIssues(key, result.issues));
	}
	if (!isPresent && optin === void 0) {
		if (!result.issues.length) final.issues.push({
			code: "invalid_type",
			expected: "nonoptional",
			input: void 0,
			path: [key]
		});
		return;
	}
	if (result.value === void 0) {
		if (isPresent || optin === "defaulted" && !isOptionalOut) final.value[key] = void 0;
	} else final.value[key] = result.value;
}
const NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
	const keys = Object.keys(def.shape);
	const ownSymbols = Object.getOwnPropertySymbols(def.shape);
	const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
	const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
	for (const k of allKeys) if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
	const okeys = optionalKeys(def.shape);
	return {
		...def,
		allKeys,
		symbolKeys,
		keySet: new Set(keys),
		numKeys: keys.length,
		optionalKeys: new Set(okeys)
	};
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
	const unrecognized = [];
	const keySet = def.keySet;
	const _catchall = def.catchall._zod;
	const t = _catchall.def.type;
	const optin = _catchall.optin;
	const optout = _catchall.optout;
	let seen = 0;
	for (const key in input) {
		if (abortEarly && payload.issues.length !== seen) {
			if (aborted(payload, seen)) break;
			seen = payload.issues.length;
		}
		if (keySet.has(key)) continue;
		if (key === "__proto__") {
			if (t === "never") unrecognized.push(key);
			continue;
		}
		if (t === "never") {
			unrecognized.push(key);
			continue;
		}
		const r = _catchall.run({
			value: input[key],
			issues: []
		}, ctx);
		if (r instanceof Promise) proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
		else handlePropertyResult(r, payload, key, input, optin, optout);
	}
	if (unrecognized.length) payload.issues.push({
		code: "unrecognized_keys",
		keys: unrecognized,
		input,
		inst,
		continue: true
	});
	if (!proms.length) return payload;
	return Promise.all(proms).then(() => {
		return payload;
	});
}
const $ZodObject = $constructor("$ZodObject", (inst, def) => {
	$ZodType.init(inst, def);
	const desc = Object.getOwnPropertyDescriptor(def, "shape");
	const sh = desc?.get ? desc.get.raw : def.shape ?? {};
	if (sh) {
		const get = () => {
			const newSh = { ...sh };
			Object.defineProperty(def, "shape", { value: newSh });
			get.raw = newSh;
			return newSh;
		};
		get.raw = sh;
		Object.defineProperty(def, "shape", { get });
	}
	const _normalized = cached$1(() => normalizeDef(def));
	defineLazyInternal(inst, "propValues", (zod) => {
		const shape = zod.def.shape;
		const propValues = {};
		for (const key in shape) {
			const field = shape[key]._zod;
			if (field.values) {
				if (!Object.prototype.hasOwnProperty.call(propValues, key)) assignProp(propValues, key, new Set());
				for (const v of field.values) propValues[key].add(v);
				if (field.optin !== void 0) propValues[key].add(void 0);
			}
		}
		return propValues;
	});
	const isObject$2 = isObject;
	const catchall = def.catchall;
	let value;
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		value ?? (value = _normalized.value);
		const input = payload.value;
		if (!isObject$2(input)) {
			payload.issues.push({
				expected: "object",
				code: "invalid_type",
				input,
				inst
			});
			return payload;
		}
		payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
		const proms = [];
		const shape = value.shape;
		const abortEarly = ctx?.abortEarly;
		let seen = payload.issues.length;
		for (const key of value.allKeys) {
			if (abortEarly && payload.issues.length !== seen) {
				if (aborted(payload, seen)) break;
				seen = payload.issues.length;
			}
			if (key === "__proto__") continue;
			const el = shape[key];
			const optin = el._zod.optin;
			const optout = el._zod.optout;
			const r = el._zod.run({
				value: input[key],
				issues: []
			}, ctx);
			if (r instanceof Promise) proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
			else handlePropertyResult(r, payload, key, input, optin, optout);
		}
		if (!catchall) return proms.length ? Promise.all(proms).then(() => payload) : payload;
		return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
	};
});
function handleUnionResults(results, final, inst, ctx) {
	for (const result of results) if (result.issues.length === 0) {
		final.value = result.value;
		return final;
	}
	const nonaborted = results.filter((r) => !aborted(r));
	if (nonaborted.length === 1) {
		final.value = nonaborted[0].value;
		return nonaborted[0];
	}
	final.issues.push({
		code: "invalid_union",
		input: final.value,
		inst,
		errors: results.map((result) => result.issues.map((iss) => finalizeIssue(iss, ctx, config())))
	});
	return final;
}
const $ZodUnion = $constructor("$ZodUnion", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted") ? "defaulted" : zod.def.options.some((o) => o._zod.optin !== void 0) ? "optional" : void 0);
	defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : void 0);
	defineLazyInternal(inst, "values", (zod) => {
		if (zod.def.options.every((o) => o._zod.values)) return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
	});
	defineLazyInternal(inst, "pattern", (zod) => {
		if (zod.def.options.every((o) => o._zod.pattern)) {
			const patterns = zod.def.options.map((o) => o._zod.pattern);
			return new RegExp(`^(${patterns.map((p) => cleanRegex(p.source)).join("|")})$`);
		}
	});
	const first = def.options.length === 1 ? def.options[0]._zod.run : null;
	inst._zod.parse = (payload, ctx) => {
		if (first) return first(payload, ctx);
		let async = false;
		const results = [];
		for (const option of def.options) {
			const result = option._zod.run({
				value: payload.value,
				issues: []
			}, ctx);
			if (result instanceof Promise) {
				results.push(result);
				async = true;
			} else {
				if (result.issues.length === 0) return result;
				results.push(result);
			}
		}
		if (!async) return handleUnionResults(results, payload, inst, ctx);
		return Promise.all(results).then((results) => {
			return handleUnionResults(results, payload, inst, ctx);
		});
	};
});
function discriminatorMap(def) {
	const map = new Map();
	for (const option of def.options) {
		const values = option._zod.propValues?.[def.discriminator];
		if (!values || values.size === 0) throw new Error(`Invalid discriminated union option at index "${def.options.indexOf(option)}"`);
		for (const value of values) if (map.has(value)) {
			if (value !== void 0) throw new Error(`Duplicate discriminator value "${String(value)}"`);
			map.set(value, null);
		} else map.set(value, option);
	}
	return map;
}
const $ZodDiscriminatedUnion = $constructor("$ZodDiscriminatedUnion", (inst, def) => {
	def.inclusive = false;
	$ZodUnion.init(inst, def);
	const _super = inst._zod.parse;
	defineLazyInternal(inst, "propValues", (zod) => {
		const propValues = {};
		let undefinedCount = 0;
		for (const option of zod.def.options) {
			const pv = option._zod.propValues;
			if (!pv || Object.keys(pv).length === 0) throw new Error(`Invalid discriminated union option at index "${zod.def.options.indexOf(option)}"`);
			if (pv[zod.def.discriminator]?.has(void 0)) undefinedCount++;
			for (const [k, v] of Object.entries(pv)) {
				if (!Object.prototype.hasOwnProperty.call(propValues, k)) assignProp(propValues, k, new Set());
				for (const val of v) propValues[k].add(val);
			}
		}
		if (!zod.def.unionFallback && undefinedCount > 1) propValues[zod.def.discriminator]?.delete(void 0);
		return propValues;
	});
	def.options.forEach((option, i) => {
		const propShape = rawShape(option._zod.def);
		if (propShape && !Object.prototype.hasOwnProperty.call(propShape, def.discriminator)) throw new Error(`Invalid discriminated union option at index "${i}"`);
	});
	const disc = cached$1(() => discriminatorMap(def));
	inst._zod.parse = (payload, ctx) => {
		const input = payload.value;
		if (!isObject(input)) {
			payload.issues.push({
				code: "invalid_type",
				expected: "object",
				input,
				inst
			});
			return payload;
		}
		const value = input?.[def.discriminator];
		const opt = disc.value.get(value);
		if (opt && (value !== void 0 || ctx.direction !== "backward")) return opt._zod.run(payload, ctx);
		if (def.unionFallback || ctx.direction === "backward") return _super(payload, ctx);
		payload.issues.push({
			code: "invalid_union",
			errors: [],
			note: "No matching discriminator",
			discriminator: def.discriminator,
			options: Array.from(disc.value.keys()).filter((value) => disc.value.get(value) !== null),
			input,
			path: [def.discriminator],
			inst
		});
		return payload;
	};
});
const $ZodTuple = $constructor("$ZodTuple", (inst, def) => {
	$ZodType.init(inst, def);
	const items = def.items;
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		const input = payload.value;
		if (!Array.isArray(input)) {
			payload.issues.push({
				input,
				inst,
				expected: "tuple",
				code: "invalid_type"
			});
			return payload;
		}
		payload.value = memo ? memo.alloc(inst, payload, [], ctx) : [];
		const proms = [];
		const optinStart = getTupleOptStart(items, "optin");
		const optoutStart = getTupleOptStart(items, "optout");
		if (!def.rest) {
			if (input.length < optinStart) {
				payload.issues.push({
					code: "too_small",
					minimum: optinStart,
					inclusive: true,
					input,
					inst,
					origin: "array"
				});
				return payload;
			}
			if (input.length > items.length) payload.issues.push({
				code: "too_big",
				maximum: items.length,
				inclusive: true,
				input,
				inst,
				origin: "array"
			});
		}
		const itemResults = new Array(items.length);
		const abortEarly = def.rest ? ctx?.abortEarly : void 0;
		let itemAborted = false;
		for (let i = 0; i < items.length; i++) {
			const r = items[i]._zod.run({
				value: input[i],
				issues: []
			}, ctx);
			if (r instanceof Promise) proms.push(r.then((rr) => {
				itemResults[i] = rr;
			}));
			else {
				itemResults[i] = r;
				if (abortEarly && !itemAborted && r.issues.length) itemAborted = aborted(r);
			}
		}
		if (def.rest && !itemAborted) {
			let i = items.length - 1;
			const rest = input.slice(items.length);
			let seen = payload.issues.length;
			for (const el of rest) {
				if (abortEarly && payload.issues.length !== seen) {
					if (aborted(payload, seen)) break;
					seen = payload.issues.length;
				}
				i++;
				const result = def.rest._zod.run({
					value: el,
					issues: []
				}, ctx);
				if (result instanceof Promise) proms.push(result.then((r) => handleTupleResult(r, payload, i)));
				else handleTupleResult(result, payload, i);
			}
		}
		if (proms.length) return Promise.all(proms).then(() => handleTupleResults(itemResults, payload, items, input, optoutStart));
		return handleTupleResults(itemResults, payload, items, input, optoutStart);
	};
});
function getTupleOptStart(items, key) {
	for (let i = items.length - 1; i >= 0; i--) if (!(key === "optin" ? items[i]._zod.optin !== void 0 : items[i]._zod.optout === "optional")) return i + 1;
	return 0;
}
function handleTupleResult(result, final, index) {
	if (result.issues.length) final.issues.push(...prefixIssues(index, result.issues));
	final.value[index] = result.value;
}
function handleTupleResults(itemResults, final, items, input, optoutStart) {
	for (let i = 0; i < items.length; i++) {
		const r = itemResults[i];
		const isPresent = i < input.length;
		if (!isPresent && i >= optoutStart && items[i]._zod.optin === "optional") {
			final.value.length = i;
			break;
		}
		if (r.issues.length) {
			if (!isPresent && i >= optoutStart) {
				final.value.length = i;
				break;
			}
			final.issues.push(...prefixIssues(i, r.issues));
		}
		final.value[i] = r.value;
	}
	for (let i = final.value.length - 1; i >= input.length; i--) if (items[i]._zod.optout === "optional" && final.value[i] === void 0) final.value.length = i;
	else break;
	return final;
}
const $ZodRecord = $constructor("$ZodRecord", (inst, def) => {
	$ZodType.init(inst, def);
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		const input = payload.value;
		if (!isPlainObject(input)) {
			payload.issues.push({
				expected: "record",
				code: "invalid_type",
				input,
				inst
			});
			return payload;
		}
		const proms = [];
		const values = def.keyType._zod.values;
		if (values && !def.partial) {
			payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
			const recordKeys = new Set();
			for (const key of values) if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
				recordKeys.add(typeof key === "number" ? key.toString() : key);
				if (key === "__proto__") continue;
				const keyResult = def.keyType._zod.run({
					value: key,
					issues: []
				}, ctx);
				if (keyResult instanceof Promise) throw new Error("Async schemas not supported in object keys currently");
				if (keyResult.issues.length) {
					payload.issues.push({
						code: "invalid_key",
						origin: "record",
						issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
						input: key,
						path: [key],
						inst
					});
					continue;
				}
				const outKey = keyResult.value;
				if (outKey === "__proto__") continue;
				const result = def.valueType._zod.run({
					value: input[key],
					issues: []
				}, ctx);
				if (result instanceof Promise) proms.push(result.then((result) => {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}));
				else {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}
			}
			let unrecognized;
			for (const key in input) if (!recordKeys.has(key)) {
				if (def.mode === "loose") {
					if (key === "__proto__") continue;
					payload.value[key] = input[key];
				} else {
					unrecognized = unrecognized ?? [];
					unrecognized.push(key);
				}
			}
			if (unrecognized && unrecognized.length > 0) payload.issues.push({
				code: "unrecognized_keys",
				input,
				inst,
				keys: unrecognized,
				continue: true
			});
		} else {
			payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
			let unrecognized;
			for (const key of Reflect.ownKeys(input)) {
				if (key === "__proto__") continue;
				if (!Object.prototype.propertyIsEnumerable.call(input, key)) continue;
				let keyResult = def.keyType._zod.run({
					value: key,
					issues: []
				}, ctx);
				if (keyResult instanceof Promise) throw new Error("Async schemas not supported in object keys currently");
				if (typeof key === "string" && number$1.test(key) && keyResult.issues.length) {
					const retryResult = def.keyType._zod.run({
						value: Number(key),
						issues: []
					}, ctx);
					if (retryResult instanceof Promise) throw new Error("Async schemas not supported in object keys currently");
					if (retryResult.issues.length === 0) keyResult = retryResult;
				}
				if (keyResult.issues.length) {
					if (def.mode === "loose") payload.value[key] = input[key];
					else if (values) {
						unrecognized = unrecognized ?? [];
						unrecognized.push(key);
					} else payload.issues.push({
						code: "invalid_key",
						origin: "record",
						issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
						input: key,
						path: [key],
						inst
					});
					continue;
				}
				const outKey = keyResult.value;
				if (outKey === "__proto__") continue;
				const result = def.valueType._zod.run({
					value: input[key],
					issues: []
				}, ctx);
				if (result instanceof Promise) proms.push(result.then((result) => {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}));
				else {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}
			}
			if (unrecognized && unrecognized.length > 0) payload.issues.push({
				code: "unrecognized_keys",
				input,
				inst,
				keys: unrecognized,
				continue: true
			});
		}
		if (proms.length) return Promise.all(proms).then(() => payload);
		return payload;
	};
});
const $ZodEnum = $constructor("$ZodEnum", (inst, def) => {
	$ZodType.init(inst, def);
	const values = getEnumValues(def.entries);
	const valuesSet = new Set(values);
	inst._zod.values = valuesSet;
	defineLazyInternal(inst, "pattern", (zod) => {
		const patternValues = getEnumValues(zod.def.entries).filter((k) => propertyKeyTypes.has(typeof k));
		return new RegExp(patternValues.length ? `^(${patternValues.map((o) => escapeRegex(o.toString())).join("|")})$` : "^[^\\s\\S]$");
	});
	inst._zod.parse = (payload, _ctx) => {
		const input = payload.value;
		if (valuesSet.has(input)) return payload;
		payload.issues.push({
			code: "invalid_value",
			values,
			input,
			inst
		});
		return payload;
	};
});
const $ZodLiteral = $constructor("$ZodLiteral", (inst, def) => {
	$ZodType.init(inst, def);
	const values = new Set(def.values);
	inst._zod.values = values;
	defineLazyInternal(inst, "pattern", (zod) => {
		const vals = zod.def.values;
		return new RegExp(vals.length ? `^(${vals.map((o) => typeof o === "string" ? escapeRegex(o) : o ? escapeRegex(o.toString()) : String(o)).join("|")})$` : "^[^\\s\\S]$");
	});
	inst._zod.parse = (payload, _ctx) => {
		const input = payload.value;
		if (values.has(input)) return payload;
		payload.issues.push({
			code: "invalid_value",
			values: def.values,
			input,
			inst
		});
		return payload;
	};
});
function handleOptionalResult(payload, result) {
	payload.value = result.issues.length ? void 0 : result.value;
	return payload;
}
const $ZodOptional = $constructor("$ZodOptional", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
	inst._zod.optout = "optional";
	defineLazyInternal(inst, "values", (zod) => {
		const values = zod.def.innerType._zod.values;
		return values ? new Set([...values, void 0]) : void 0;
	});
	defineLazyInternal(inst, "pattern", (zod) => {
		const pattern = zod.def.innerType._zod.pattern;
		return pattern ? new RegExp(`^(${cleanRegex(pattern.source)})?$`) : void 0;
	});
	inst._zod.parse = (payload, ctx) => {
		if (payload.value === void 0) {
			if (def.innerType._zod.optin !== "defaulted") return payload;
			const result = def.innerType._zod.run({
				value: payload.value,
				issues: []
			}, ctx);
			if (result instanceof Promise) return result.then((result) => handleOptionalResult(payload, result));
			return handleOptionalResult(payload, result);
		}
		return def.innerType._zod.run(payload, ctx);
	};
});
const $ZodNullable = $constructor("$ZodNullable", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin);
	defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
	defineLazyInternal(inst, "pattern", (zod) => {
		const pattern = zod.def.innerType._zod.pattern;
		return pattern ? new RegExp(`^(${cleanRegex(pattern.source)}|null)$`) : void 0;
	});
	defineLazyInternal(inst, "values", (zod) => {
		return zod.def.innerType._zod.values ? new Set([...zod.def.innerType._zod.values, null]) : void 0;
	});
	inst._zod.parse = (payload, ctx) => {
		if (payload.value === null) return payload;
		return def.innerType._zod.run(payload, ctx);
	};
});
const $ZodDefault = $constructor("$ZodDefault", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.optin = "defaulted";
	defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
	inst._zod.parse = (payload, ctx) => {
		if (ctx.direction === "backward") return def.innerType._zod.run(payload, ctx);
		if (payload.value === void 0) {
			payload.value = def.defaultValue;
			return payload;
		}
		const result = def.innerType._zod.run(payload, ctx);
		if (result instanceof Promise) return result.then((result) => handleDefaultResult(result, def));
		return handleDefaultResult(result, def);
	};
});
function handleDefaultResult(payload, def) {
	if (payload.value === void 0) payload.value = def.defaultValue;
	return payload;
}
function handleCatchResult(payload, result, def, ctx) {
	if (!result.issues.length) {
		payload.value = result.value;
		if (result.memo) payload.memo = true;
		return payload;
	}
	payload.value = def.catchValue({
		...result,
		value: payload.value,
		error: { issues: result.issues.map((iss) => finalizeIssue(iss, ctx, config())) },
		input: payload.value
	});
	return payload;
}
const $ZodCatch = $constructor("$ZodCatch", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
	defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
	defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
	inst._zod.parse = (payload, ctx) => {
		if (ctx.direction === "backward") return def.innerType._zod.run(payload, ctx);
		const result = def.innerType._zod.run({
			value: payload.value,
			issues: []
		}, ctx);
		if (result instanceof Promise) return result.then((result) => handleCatchResult(payload, result, def, ctx));
		return handleCatchResult(payload, result, def, ctx);
	};
});
// node_modules/zod/v4/locales/en.js
const error = () => {
	const Sizable = {
		string: {
			unit: "characters",
			verb: "to have"
		},
		file: {
			unit: "bytes",
			verb: "to have"
		},
		array: {
			unit: "items",
			verb: "to have"
		},
		set: {
			unit: "items",
			verb: "to have"
		},
		map: {
			unit: "entries",
			verb: "to have"
		}
	};
	function getSizing(origin) {
		return Sizable[origin] ?? null;
	}
	const FormatDictionary = {
		regex: "input",
		email: "email address",
		url: "URL",
		emoji: "emoji",
		uuid: "UUID",
		uuidv4: "UUIDv4",
		uuidv6: "UUIDv6",
		nanoid: "nanoid",
		guid: "GUID",
		cuid: "cuid",
		cuid2: "cuid2",
		ulid: "ULID",
		xid: "XID",
		ksuid: "KSUID",
		datetime: "ISO datetime",
		date: "ISO date",
		time: "ISO time",
		duration: "ISO duration",
		ipv4: "IPv4 address",
		ipv6: "IPv6 address",
		mac: "MAC address",
		cidrv4: "IPv4 range",
		cidrv6: "IPv6 range",
		base64: "base64-encoded string",
		base64url: "base64url-encoded string",
		json_string: "JSON string",
		e164: "E.164 number",
		currency_code: "currency code",
		credit_card: "credit card number",
		iban: "IBAN",
		jwt: "JWT",
		template_literal: "input"
	};
	const TypeDictionary = { nan: "NaN" };
	function getTypeName(type, input) {
		if (type === "number" && typeof input === "number" && !Number.isFinite(input)) return String(input);
		return TypeDictionary[type] ?? type;
	}
	return (issue) => {
		switch (issue.code) {
			case "invalid_type": return `Invalid input: expected ${getTypeName(issue.expected)}, received ${getTypeName(parsedType(issue.input), issue.input)}`;
			case "invalid_value":
				if (issue.values.length === 1) return `Invalid input: expected ${stringifyPrimitive(issue.values[0])}`;
				return `Invalid option: expected one of ${joinValues(issue.values, "|")}`;
			case "too_big": {
				const adj = issue.exact ? "exactly " : issue.inclusive ? "<=" : "<";
				const sizing = getSizing(issue.origin);
				if (sizing) return `Too big: expected ${issue.origin ?? "value"} to have ${adj}${issue.maximum.toString()} ${sizing.unit ?? "elements"}`;
				return `Too big: expected ${issue.origin ?? "value"} to be ${adj}${issue.maximum.toString()}`;
			}
			case "too_small": {
				const adj = issue.exact ? "exactly " : issue.inclusive ? ">=" : ">";
				const sizing = getSizing(issue.origin);
				if (sizing) return `Too small: expected ${issue.origin} to have ${adj}${issue.minimum.toString()} ${sizing.unit}`;
				return `Too small: expected ${issue.origin} to be ${adj}${issue.minimum.toString()}`;
			}
			case "invalid_format": {
				const _issue = issue;
				if (_issue.format === "starts_with") return `Invalid string: must start with "${_issue.prefix}"`;
				if (_issue.format === "ends_with") return `Invalid string: must end with "${_issue.suffix}"`;
				if (_issue.format === "includes") return `Invalid string: must include "${_issue.includes}"`;
				if (_issue.format === "regex") return `Invalid string: must match pattern ${_issue.pattern}`;
				return `Invalid ${FormatDictionary[_issue.format] ?? issue.format}`;
			}
			case "not_multiple_of": return `Invalid number: must be a multiple of ${issue.divisor}`;
			case "unrecognized_keys": return `Unrecognized key${issue.keys.length > 1 ? "s" : ""}: ${joinValues(issue.keys, ", ")}`;
			case "invalid_key": return `Invalid key in ${issue.origin}`;
			case "invalid_union":
				if (issue.options && Array.isArray(issue.options) && issue.options.length > 0) return `Invalid discriminator value. Expected ${issue.options.map((o) => `'${o}'`).join(" | ")}`;
				if (issue.inclusive === false) return "Invalid input: more than one option matched";
				return "Invalid input";
			case "invalid_element": return `Invalid value in ${issue.origin}`;
			default: return `Invalid input`;
		}
	};
};
function en_default() {
	return { localeError: error() };
}
// node_modules/zod/v4/core/api.js
function snapshotChecks(def) {
	if (def.checks) def.checks = [...def.checks];
	return def;
}
function _string(Class, params) {
	return new Class(snapshotChecks({
		type: "string",
		...normalizeParams(params)
	}));
}
function _number(Class, params) {
	return new Class(snapshotChecks({
		type: "number",
		checks: [],
		...normalizeParams(params)
	}));
}
function _int(Class, params) {
	return new Class({
		type: "number",
		check: "number_format",
		abort: false,
		format: "safeint",
		...normalizeParams(params)
	});
}
function _boolean(Class, params) {
	return new Class({
		type: "boolean",
		...normalizeParams(params)
	});
}
function _unknown(Class) {
	return new Class({ type: "unknown" });
}
function _lte(value, params) {
	return new $ZodCheckLessThan({
		check: "less_than",
		...normalizeParams(params),
		value,
		inclusive: true
	});
}
function _gte(value, params) {
	return new $ZodCheckGreaterThan({
		check: "greater_than",
		...normalizeParams(params),
		value,
		inclusive: true
	});
}
function _nonnegative(params) {
	return _gte(0, params);
}
// node_modules/zod/v4/mini/schemas.js
const ZodMiniType = $constructor("ZodMiniType", (inst, def) => {
	if (!inst._zod) throw new Error("Uninitialized schema in ZodMiniType.");
	$ZodType.init(inst, def);
	inst.def = def;
	inst.type = def.type;
}, {
	get with() {
		return this.check;
	},
	set with(value) {
		own(this, "with", value);
	},
	parse(data, params) {
		return parse$1(this, data, params, { callee: this.parse });
	},
	parseAsync(data, params) {
		return parseAsync(this, data, params, { callee: this.parseAsync });
	},
	safeParse(data, params) {
		return safeParse(this, data, params);
	},
	safeParseAsync(data, params) {
		return safeParseAsync(this, data, params);
	},
	check(...checks) {
		const def = this.def;
		return this.clone({
			...def,
			checks: [...def.checks ?? [], ...checks.map((ch) => typeof ch === "function" ? { _zod: {
				check: ch,
				def: { check: "custom" },
				onattach: []
			} } : ch)]
		}, { parent: true });
	},
	clone(_def, params) {
		return clone(this, _def, params);
	},
	brand() {
		return this;
	},
	register(reg, meta) {
		reg.add(this, meta);
		return this;
	},
	apply(fn, ...args) {
		return args.length === 0 ? fn(this) : fn(this, ...args);
	}
});
const ZodMiniString = $constructor("ZodMiniString", (inst, def) => {
	$ZodString.init(inst, def);
	ZodMiniType.init(inst, def);
});
function string(params) {
	return _string(ZodMiniString, params);
}
const ZodMiniNumber = $constructor("ZodMiniNumber", (inst, def) => {
	$ZodNumber.init(inst, def);
	ZodMiniType.init(inst, def);
});
function number(params) {
	return _number(ZodMiniNumber, params);
}
const ZodMiniNumberFormat = $constructor("ZodMiniNumberFormat", (inst, def) => {
	$ZodNumberFormat.init(inst, def);
	ZodMiniNumber.init(inst, def);
});
function int(params) {
	return _int(ZodMiniNumberFormat, params);
}
const ZodMiniBoolean = $constructor("ZodMiniBoolean", (inst, def) => {
	$ZodBoolean.init(inst, def);
	ZodMiniType.init(inst, def);
});
function boolean(params) {
	return _boolean(ZodMiniBoolean, params);
}
const ZodMiniUnknown = $constructor("ZodMiniUnknown", (inst, def) => {
	$ZodUnknown.init(inst, def);
	ZodMiniType.init(inst, def);
});
function unknown() {
	return _unknown(ZodMiniUnknown);
}
const ZodMiniArray = $constructor("ZodMiniArray", (inst, def) => {
	$ZodArray.init(inst, def);
	ZodMiniType.init(inst, def);
});
function array(element, params) {
	return new ZodMiniArray({
		type: "array",
		element,
		...normalizeParams(params)
	});
}
const ZodMiniObject = $constructor("ZodMiniObject", (inst, def) => {
	$ZodObject.init(inst, def);
	ZodMiniType.init(inst, def);
	installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
});
function object(shape, params) {
	const def = {
		type: "object",
		shape: shape ?? {},
		...normalizeParams(params)
	};
	return new ZodMiniObject(def);
}
function looseObject(shape, params) {
	return new ZodMiniObject({
		type: "object",
		shape,
		catchall: unknown(),
		...normalizeParams(params)
	});
}
function extend(schema, shape) {
	return extend$1(schema, shape);
}
const ZodMiniDiscriminatedUnion = $constructor("ZodMiniDiscriminatedUnion", (inst, def) => {
	$ZodDiscriminatedUnion.init(inst, def);
	ZodMiniType.init(inst, def);
});
function discriminatedUnion(discriminator, options, params) {
	return new ZodMiniDiscriminatedUnion({
		type: "union",
		options,
		discriminator,
		...normalizeParams(params)
	});
}
const ZodMiniTuple = $constructor("ZodMiniTuple", (inst, def) => {
	$ZodTuple.init(inst, def);
	ZodMiniType.init(inst, def);
});
function tuple(items, _paramsOrRest, _params) {
	const hasRest = _paramsOrRest instanceof $ZodType;
	return new ZodMiniTuple({
		type: "tuple",
		items,
		rest: hasRest ? _paramsOrRest : null,
		...normalizeParams(hasRest ? _params : _paramsOrRest)
	});
}
const ZodMiniRecord = $constructor("ZodMiniRecord", (inst, def) => {
	$ZodRecord.init(inst, def);
	ZodMiniType.init(inst, def);
});
function record$2(keyType, valueType, params) {
	if (!valueType || !valueType._zod) return new ZodMiniRecord({
		type: "record",
		keyType: string(),
		valueType: keyType,
		...normalizeParams(valueType)
	});
	return new ZodMiniRecord({
		type: "record",
		keyType,
		valueType,
		...normalizeParams(params)
	});
}
const ZodMiniEnum = $constructor("ZodMiniEnum", (inst, def) => {
	$ZodEnum.init(inst, def);
	ZodMiniType.init(inst, def);
	inst.options = [...inst._zod.values];
});
function _enum(values, params) {
	const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
	return new ZodMiniEnum({
		type: "enum",
		entries,
		...normalizeParams(params)
	});
}
const ZodMiniLiteral = $constructor("ZodMiniLiteral", (inst, def) => {
	$ZodLiteral.init(inst, def);
	ZodMiniType.init(inst, def);
});
function literal(value, params) {
	return new ZodMiniLiteral({
		type: "literal",
		values: Array.isArray(value) ? value : [value],
		...normalizeParams(params)
	});
}
const ZodMiniOptional = $constructor("ZodMiniOptional", (inst, def) => {
	$ZodOptional.init(inst, def);
	ZodMiniType.init(inst, def);
});
function optional(innerType) {
	return new ZodMiniOptional({
		type: "optional",
		innerType
	});
}
const ZodMiniNullable = $constructor("ZodMiniNullable", (inst, def) => {
	$ZodNullable.init(inst, def);
	ZodMiniType.init(inst, def);
});
function nullable(innerType) {
	return new ZodMiniNullable({
		type: "nullable",
		innerType
	});
}
function nullish(innerType) {
	return optional(nullable(innerType));
}
const ZodMiniDefault = $constructor("ZodMiniDefault", (inst, def) => {
	$ZodDefault.init(inst, def);
	ZodMiniType.init(inst, def);
});
function _default(innerType, defaultValue) {
	return new ZodMiniDefault({
		type: "default",
		innerType,
		get defaultValue() {
			return typeof defaultValue === "function" ? defaultValue() : shallowClone(defaultValue);
		}
	});
}
const ZodMiniCatch = $constructor("ZodMiniCatch", (inst, def) => {
	$ZodCatch.init(inst, def);
	ZodMiniType.init(inst, def);
});
function _catch(innerType, catchValue) {
	return new ZodMiniCatch({
		type: "catch",
		innerType,
		catchValue: typeof catchValue === "function" ? catchValue : constantCatch(catchValue)
	});
}
// src/git/changes.ts
const noChanges = () => ({
	added: [],
	modified: [],
	deleted: []
});
const howChanged = (before, after) => before === void 0 ? "added" : after === void 0 ? "deleted" : "modified";
// src/util/collections.ts
function compareText(a, b) {
	let at = 0;
	while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
	return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}
const sortedUnique = (items) => [...new Set(items)].sort(compareText);
const sortedByKey = (table) => Object.fromEntries(Object.entries(table).sort(([a], [b]) => compareText(a, b)));
function addTo(lists, key, item) {
	if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}
// src/util/json.ts
config(en_default());
const MAX_DEPTH = 127;
function exceedsDepth(value, maxDepth) {
	if (typeof value !== "object" || value === null) return false;
	return maxDepth === 0 || Object.values(value).some((child) => exceedsDepth(child, maxDepth - 1));
}
function decodeJson(name, bytes) {
	if (!(0, node_buffer.isUtf8)(bytes)) throw new require_start.Problem(`${name} is not UTF-8 text, so the engine refuses it.`, "Save it as UTF-8.");
	const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString();
	if (text.startsWith("﻿")) throw new require_start.Problem(`${name} starts with a byte-order mark, which the engine refuses.`, "Save it as UTF-8 without BOM.");
	try {
		return JSON.parse(text);
	} catch (error) {
		throw new require_start.Problem(`${name} is not valid JSON (${require_start.messageOf(error)}).`, "Correct it, or restore it from git.");
	}
}
function parseJson(name, bytes, schema) {
	const value = decodeJson(name, bytes);
	if (exceedsDepth(value, MAX_DEPTH)) throw new require_start.Problem(`${name} is nested more than ${MAX_DEPTH} levels deep.`, "Flatten it, or restore it from git.");
	return validate(name, value, schema);
}
function validate(name, value, schema) {
	const parsed = schema.safeParse(value, { reportInput: true });
	if (parsed.success) return parsed.data;
	const { path, message, input } = parsed.error.issues[0];
	const field = path.length > 0 ? `"${toDotPath(path)}"` : "the top level";
	const found = input === void 0 ? "is missing" : `is ${JSON.stringify(input).slice(0, 60)}`;
	throw new require_start.Problem(`${name}: ${field} ${found} (${message.replace(/^Invalid \w+: /, "")}).`, "Correct that field.");
}
const count = int().check(_nonnegative());
const encodeJson = (value) => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
// src/memstead/hash.ts
const MAX_HASHED_BYTES = 256 * MEGABYTE;
const hashText = (text) => digestOf(text).slice(0, 16);
function hashFile(path) {
	const stats = (0, node_fs.existsSync)(path) ? (0, node_fs.statSync)(path) : void 0;
	if (!stats?.isFile()) return "gone";
	if (stats.size > MAX_HASHED_BYTES) return `size${stats.size}`;
	return hashContent((0, node_fs.readFileSync)(path));
}
function hashContent(bytes) {
	if (!(0, node_buffer.isUtf8)(bytes)) return hashText(bytes);
	const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
	let end = text.length;
	while (text[end - 1] === "\n") end--;
	return hashText(text.slice(0, end));
}
const hashTree = (files, hashOf) => hashContent(Buffer.from(files.map((file) => `${hashOf(file)}  ${file}`).join("\n")));
// src/memstead/advance.ts
const table$1 = _default(record$2(string(), unknown()), {});
const advanceSchema = object({
	dispositions: table$1,
	exclusions: table$1,
	entity_exclusions: table$1
});
const advanceFile = (binding) => `.memstead/state/advance/${binding}.json`;
const markerFile = (binding) => `.memstead/state/one-shot/${binding}.done`;
const tagDisposition = (verdict, hash) => `${verdict} @${hash}`;
const hashInDisposition = (disposition = "") => / @(\w+)$/.exec(disposition)?.[1];
const partKey = (path, kind) => `${path}#part of the ${kind}`;
const isPartKey = (key) => /#part of the (change|file)$/.test(key);
const REVIEWED_SIZE = / \(reviewed at (\d+) bytes\)$/;
function getReviewedSize({ exclusions }, path) {
	const size = REVIEWED_SIZE.exec(`${exclusions[path]}`)?.[1];
	return size === void 0 ? void 0 : Number(size);
}
function setReviewedSize({ exclusions }, path, size) {
	if (!Object.hasOwn(exclusions, path)) return;
	exclusions[path] = `${`${exclusions[path]}`.replace(REVIEWED_SIZE, "")} (reviewed at ${size} bytes)`;
}
function readAdvance(root, binding) {
	const advance = parseAdvance(advanceFile(binding), readFileUpTo(root, advanceFile(binding), 64));
	for (const path of advance.disposed) {
		const hash = hashInDisposition(advance.dispositions[path]);
		if (hash === void 0 || hash === hashFile((0, node_path.join)(root, path)) && !isFolder((0, node_path.join)(root, path))) continue;
		advance.disposed.delete(path);
		advance.reopened.push(path);
	}
	return advance;
}
function parseAdvance(name, bytes) {
	if (!bytes) return {
		dispositions: {},
		disposed: new Set(),
		reopened: [],
		excluded: new Set(),
		exclusions: {},
		digest: ""
	};
	const store = parseJson(name, bytes, advanceSchema);
	const decided = Object.values(store).some((decisions) => Object.keys(decisions).length > 0);
	return {
		dispositions: Object.fromEntries(Object.entries(store.dispositions).map(([path, it]) => [path, `${it}`])),
		disposed: new Set(Object.keys(store.dispositions).filter((key) => !isPartKey(key))),
		reopened: [],
		excluded: new Set(Object.keys(store.exclusions)),
		exclusions: store.exclusions,
		digest: decided ? digestOf(JSON.stringify(store)) : ""
	};
}
function readAdvanceStore(root, binding) {
	const bytes = readFileUpTo(root, advanceFile(binding), 64);
	parseAdvance(advanceFile(binding), bytes);
	return {
		binding,
		frozen_slice: noChanges(),
		dispositions: {},
		exclusions: {},
		exclusion_sources: {},
		...JSON.parse(`${bytes ?? "{}"}`)
	};
}
function writeAdvanceStore(root, store) {
	const { binding, frozen_slice, ...tables } = store;
	const filled = Object.entries(tables).filter(([, table]) => Object.keys(table).length > 0);
	const sorted = filled.map(([name, table]) => [name, Array.isArray(table) ? table : sortedByKey(table)]);
	const text = JSON.stringify({
		binding,
		frozen_slice,
		dispositions: {},
		...Object.fromEntries(sorted)
	}, null, 2);
	if (filled.length > 0) writeFileAtomically((0, node_path.join)(root, advanceFile(binding)), text);
	else (0, node_fs.rmSync)((0, node_path.join)(root, advanceFile(binding)), { force: true });
}
const isMarkedDone = (root, { id, operations }) => operations.build?.mode === "one-shot" && (0, node_fs.existsSync)((0, node_path.join)(root, markerFile(id)));
function markDone(root, binding) {
	writeFileAtomically((0, node_path.join)(root, markerFile(binding)), "This one-shot build has run. To run it again, start memstead-loop with \"force\" and this binding.\n");
}
// node_modules/picomatch/lib/constants.js
var require_constants = require_start.__commonJSMin(((exports, module) => {
	const WIN_SLASH = "\\\\/";
	const WIN_NO_SLASH = `[^${WIN_SLASH}]`;
	const DEFAULT_MAX_EXTGLOB_RECURSION = 0;
	const DOT_LITERAL = "\\.";
	const PLUS_LITERAL = "\\+";
	const QMARK_LITERAL = "\\?";
	const SLASH_LITERAL = "\\/";
	const ONE_CHAR = "(?=.)";
	const QMARK = "[^/]";
	const END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
	const START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
	const DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
	const POSIX_CHARS = {
		DOT_LITERAL,
		PLUS_LITERAL,
		QMARK_LITERAL,
		SLASH_LITERAL,
		ONE_CHAR,
		QMARK,
		END_ANCHOR,
		DOTS_SLASH,
		NO_DOT: `(?!${DOT_LITERAL})`,
		NO_DOTS: `(?!${START_ANCHOR}${DOTS_SLASH})`,
		NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`,
		NO_DOTS_SLASH: `(?!${DOTS_SLASH})`,
		QMARK_NO_DOT: `[^.${SLASH_LITERAL}]`,
		STAR: `${QMARK}*?`,
		START_ANCHOR,
		SEP: "/"
	};
	const WINDOWS_CHARS = {
		...POSIX_CHARS,
		SLASH_LITERAL: `[${WIN_SLASH}]`,
		QMARK: WIN_NO_SLASH,
		STAR: `${WIN_NO_SLASH}*?`,
		DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
		NO_DOT: `(?!${DOT_LITERAL})`,
		NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
		NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
		NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
		QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
		START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
		END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
		SEP: "\\"
	};
	module.exports = {
		DEFAULT_MAX_EXTGLOB_RECURSION,
		MAX_LENGTH: 65536,
		POSIX_REGEX_SOURCE: {
			__proto__: null,
			alnum: "a-zA-Z0-9",
			alpha: "a-zA-Z",
			ascii: "\\x00-\\x7F",
			blank: " \\t",
			cntrl: "\\x00-\\x1F\\x7F",
			digit: "0-9",
			graph: "\\x21-\\x7E",
			lower: "a-z",
			print: "\\x20-\\x7E ",
			punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
			space: " \\t\\r\\n\\v\\f",
			upper: "A-Z",
			word: "A-Za-z0-9_",
			xdigit: "A-Fa-f0-9"
		},
		REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
		REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
		REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
		REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
		REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
		REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
		REPLACEMENTS: {
			__proto__: null,
			"***": "*",
			"**/**": "**",
			"**/**/**": "**"
		},
		CHAR_0: 48,
		CHAR_9: 57,
		CHAR_UPPERCASE_A: 65,
		CHAR_LOWERCASE_A: 97,
		CHAR_UPPERCASE_Z: 90,
		CHAR_LOWERCASE_Z: 122,
		CHAR_LEFT_PARENTHESES: 40,
		CHAR_RIGHT_PARENTHESES: 41,
		CHAR_ASTERISK: 42,
		CHAR_AMPERSAND: 38,
		CHAR_AT: 64,
		CHAR_BACKWARD_SLASH: 92,
		CHAR_CARRIAGE_RETURN: 13,
		CHAR_CIRCUMFLEX_ACCENT: 94,
		CHAR_COLON: 58,
		CHAR_COMMA: 44,
		CHAR_DOT: 46,
		CHAR_DOUBLE_QUOTE: 34,
		CHAR_EQUAL: 61,
		CHAR_EXCLAMATION_MARK: 33,
		CHAR_FORM_FEED: 12,
		CHAR_FORWARD_SLASH: 47,
		CHAR_GRAVE_ACCENT: 96,
		CHAR_HASH: 35,
		CHAR_HYPHEN_MINUS: 45,
		CHAR_LEFT_ANGLE_BRACKET: 60,
		CHAR_LEFT_CURLY_BRACE: 123,
		CHAR_LEFT_SQUARE_BRACKET: 91,
		CHAR_LINE_FEED: 10,
		CHAR_NO_BREAK_SPACE: 160,
		CHAR_PERCENT: 37,
		CHAR_PLUS: 43,
		CHAR_QUESTION_MARK: 63,
		CHAR_RIGHT_ANGLE_BRACKET: 62,
		CHAR_RIGHT_CURLY_BRACE: 125,
		CHAR_RIGHT_SQUARE_BRACKET: 93,
		CHAR_SEMICOLON: 59,
		CHAR_SINGLE_QUOTE: 39,
		CHAR_SPACE: 32,
		CHAR_TAB: 9,
		CHAR_UNDERSCORE: 95,
		CHAR_VERTICAL_LINE: 124,
		CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
		extglobChars(chars) {
			return {
				"!": {
					type: "negate",
					open: "(?:(?!(?:",
					close: `))${chars.STAR})`
				},
				"?": {
					type: "qmark",
					open: "(?:",
					close: ")?"
				},
				"+": {
					type: "plus",
					open: "(?:",
					close: ")+"
				},
				"*": {
					type: "star",
					open: "(?:",
					close: ")*"
				},
				"@": {
					type: "at",
					open: "(?:",
					close: ")"
				}
			};
		},
		globChars(win32) {
			return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
		}
	};
}));
// node_modules/picomatch/lib/utils.js
var require_utils = require_start.__commonJSMin(((exports) => {
	const { REGEX_BACKSLASH, REGEX_REMOVE_BACKSLASH, REGEX_SPECIAL_CHARS, REGEX_SPECIAL_CHARS_GLOBAL } = require_constants();
	exports.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
	exports.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
	exports.isRegexChar = (str) => str.length === 1 && exports.hasRegexChars(str);
	exports.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
	exports.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
	exports.isWindows = () => {
		if (typeof navigator !== "undefined" && navigator.platform) {
			const platform = navigator.platform.toLowerCase();
			return platform === "win32" || platform === "windows";
		}
		if (typeof process !== "undefined" && process.platform) return process.platform === "win32";
		return false;
	};
	exports.removeBackslashes = (str) => {
		return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
			return match === "\\" ? "" : match;
		});
	};
	exports.escapeLast = (input, char, lastIdx) => {
		const idx = input.lastIndexOf(char, lastIdx);
		if (idx === -1) return input;
		if (input[idx - 1] === "\\") return exports.escapeLast(input, char, idx - 1);
		return `${input.slice(0, idx)}\\${input.slice(idx)}`;
	};
	exports.removePrefix = (input, state = {}) => {
		let output = input;
		if (output.startsWith("./")) {
			output = output.slice(2);
			state.prefix = "./";
		}
		return output;
	};
	exports.wrapOutput = (input, state = {}, options = {}) => {
		let output = `${options.contains ? "" : "^"}(?:${input})${options.contains ? "" : "$"}`;
		if (state.negated === true) output = `(?:^(?!${output}).*$)`;
		return output;
	};
	exports.basename = (path, { windows } = {}) => {
		const segs = path.split(windows ? /[\\/]/ : "/");
		const last = segs[segs.length - 1];
		if (last === "") return segs[segs.length - 2];
		return last;
	};
}));
// node_modules/picomatch/lib/scan.js
var require_scan = require_start.__commonJSMin(((exports, module) => {
	const utils = require_utils();
	const { CHAR_ASTERISK, CHAR_AT, CHAR_BACKWARD_SLASH, CHAR_COMMA, CHAR_DOT, CHAR_EXCLAMATION_MARK, CHAR_FORWARD_SLASH, CHAR_LEFT_CURLY_BRACE, CHAR_LEFT_PARENTHESES, CHAR_LEFT_SQUARE_BRACKET, CHAR_PLUS, CHAR_QUESTION_MARK, CHAR_RIGHT_CURLY_BRACE, CHAR_RIGHT_PARENTHESES, CHAR_RIGHT_SQUARE_BRACKET } = require_constants();
	const isPathSeparator = (code) => {
		return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
	};
	const depth = (token) => {
		if (token.isPrefix !== true) token.depth = token.isGlobstar ? 1e400 : 1;
	};
	const scan = (input, options) => {
		const opts = options || {};
		const length = input.length - 1;
		const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
		const slashes = [];
		const tokens = [];
		const parts = [];
		let str = input;
		let index = -1;
		let start = 0;
		let lastIndex = 0;
		let isBrace = false;
		let isBracket = false;
		let isGlob = false;
		let isExtglob = false;
		let isGlobstar = false;
		let braceEscaped = false;
		let backslashes = false;
		let negated = false;
		let negatedExtglob = false;
		let finished = false;
		let braces = 0;
		let prev;
		let code;
		let token = {
			value: "",
			depth: 0,
			isGlob: false
		};
		const eos = () => index >= length;
		const peek = () => str.charCodeAt(index + 1);
		const advance = () => {
			prev = code;
			return str.charCodeAt(++index);
		};
		while (index < length) {
			code = advance();
			let next;
			if (code === CHAR_BACKWARD_SLASH) {
				backslashes = token.backslashes = true;
				code = advance();
				if (code === CHAR_LEFT_CURLY_BRACE) braceEscaped = true;
				continue;
			}
			if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
				braces++;
				while (eos() !== true && (code = advance())) {
					if (code === CHAR_BACKWARD_SLASH) {
						backslashes = token.backslashes = true;
						advance();
						continue;
					}
					if (code === CHAR_LEFT_CURLY_BRACE) {
						braces++;
						continue;
					}
					if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
						isBrace = token.isBrace = true;
						isGlob = token.isGlob = true;
						finished = true;
						if (scanToEnd === true) continue;
						break;
					}
					if (braceEscaped !== true && code === CHAR_COMMA) {
						isBrace = token.isBrace = true;
						isGlob = token.isGlob = true;
						finished = true;
						if (scanToEnd === true) continue;
						break;
					}
					if (code === CHAR_RIGHT_CURLY_BRACE) {
						braces--;
						if (braces === 0) {
							braceEscaped = false;
							isBrace = token.isBrace = true;
							finished = true;
							break;
						}
					}
				}
				if (scanToEnd === true) continue;
				break;
			}
			if (code === CHAR_FORWARD_SLASH) {
				slashes.push(index);
				tokens.push(token);
				token = {
					value: "",
					depth: 0,
					isGlob: false
				};
				if (finished === true) continue;
				if (prev === CHAR_DOT && index === start + 1) {
					start += 2;
					continue;
				}
				lastIndex = index + 1;
				continue;
			}
			if (opts.noext !== true) {
				if ((code === CHAR_PLUS || code === CHAR_AT || code === CHAR_ASTERISK || code === CHAR_QUESTION_MARK || code === CHAR_EXCLAMATION_MARK) === true && peek() === CHAR_LEFT_PARENTHESES) {
					isGlob = token.isGlob = true;
					isExtglob = token.isExtglob = true;
					finished = true;
					if (code === CHAR_EXCLAMATION_MARK && index === start) negatedExtglob = true;
					if (scanToEnd === true) {
						let parens = 0;
						while (eos() !== true && (code = advance())) {
							if (code === CHAR_BACKWARD_SLASH) {
								backslashes = token.backslashes = true;
								advance();
								continue;
							}
							if (code === CHAR_LEFT_PARENTHESES) {
								parens++;
								continue;
							}
							if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
								finished = true;
								break;
							}
						}
						continue;
					}
					break;
				}
			}
			if (code === CHAR_ASTERISK) {
				if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
				isGlob = token.isGlob = true;
				finished = true;
				if (scanToEnd === true) continue;
				break;
			}
			if (code === CHAR_QUESTION_MARK) {
				isGlob = token.isGlob = true;
				finished = true;
				if (scanToEnd === true) continue;
				break;
			}
			if (code === CHAR_LEFT_SQUARE_BRACKET) {
				while (eos() !== true && (next = advance())) {
					if (next === CHAR_BACKWARD_SLASH) {
						backslashes = token.backslashes = true;
						advance();
						continue;
					}
					if (next === CHAR_RIGHT_SQUARE_BRACKET) {
						isBracket = token.isBracket = true;
						isGlob = token.isGlob = true;
						finished = true;
						break;
					}
				}
				if (scanToEnd === true) continue;
				break;
			}
			if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
				negated = token.negated = true;
				start++;
				continue;
			}
			if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
				isGlob = token.isGlob = true;
				if (scanToEnd === true) {
					let parens = 1;
					while (eos() !== true && (code = advance())) {
						if (code === CHAR_BACKWARD_SLASH) {
							backslashes = token.backslashes = true;
							advance();
							continue;
						}
						if (code === CHAR_LEFT_PARENTHESES) {
							parens++;
							continue;
						}
						if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
							finished = true;
							break;
						}
					}
					continue;
				}
				break;
			}
			if (isGlob === true) {
				finished = true;
				if (scanToEnd === true) continue;
				break;
			}
		}
		if (opts.noext === true) {
			isExtglob = false;
			isGlob = false;
		}
		let base = str;
		let prefix = "";
		let glob = "";
		if (start > 0) {
			prefix = str.slice(0, start);
			str = str.slice(start);
			lastIndex -= start;
		}
		if (base && isGlob === true && lastIndex > 0) {
			base = str.slice(0, lastIndex);
			glob = str.slice(lastIndex);
		} else if (isGlob === true) {
			base = "";
			glob = str;
		} else base = str;
		if (base && base !== "" && base !== "/" && base !== str) {
			if (isPathSeparator(base.charCodeAt(base.length - 1))) base = base.slice(0, -1);
		}
		if (opts.unescape === true) {
			if (glob) glob = utils.removeBackslashes(glob);
			if (base && backslashes === true) base = utils.removeBackslashes(base);
		}
		const state = {
			prefix,
			input,
			start,
			base,
			glob,
			isBrace,
			isBracket,
			isGlob,
			isExtglob,
			isGlobstar,
			negated,
			negatedExtglob
		};
		if (opts.tokens === true) {
			state.maxDepth = 0;
			if (!isPathSeparator(code)) tokens.push(token);
			state.tokens = tokens;
		}
		if (opts.parts === true || opts.tokens === true) {
			let prevIndex;
			for (let idx = 0; idx < slashes.length; idx++) {
				const n = prevIndex !== void 0 ? prevIndex + 1 : start;
				const i = slashes[idx];
				const value = input.slice(n, i);
				if (opts.tokens) {
					if (idx === 0 && start !== 0) {
						tokens[idx].isPrefix = true;
						tokens[idx].value = prefix;
					} else tokens[idx].value = value;
					depth(tokens[idx]);
					state.maxDepth += tokens[idx].depth;
				}
				if (i >= start) {
					parts.push(value);
					prevIndex = i;
				}
			}
			const n = prevIndex !== void 0 ? prevIndex + 1 : start;
			const value = input.slice(n);
			parts.push(value);
			if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
				tokens[tokens.length - 1].value = value;
				depth(tokens[tokens.length - 1]);
				state.maxDepth += tokens[tokens.length - 1].depth;
			}
			state.slashes = slashes;
			state.parts = parts;
		}
		return state;
	};
	module.exports = scan;
}));
// node_modules/picomatch/lib/parse.js
var require_parse = require_start.__commonJSMin(((exports, module) => {
	const constants = require_constants();
	const utils = require_utils();
	const { MAX_LENGTH, POSIX_REGEX_SOURCE, REGEX_NON_SPECIAL_CHARS, REGEX_SPECIAL_CHARS_BACKREF, REPLACEMENTS } = constants;
	const expandRange = (args, options) => {
		if (typeof options.expandRange === "function") return options.expandRange(...args, options);
		args.sort();
		const value = `[${args.join("-")}]`;
		try {
			new RegExp(value);
		} catch (ex) {
			return args.map((v) => utils.escapeRegex(v)).join("..");
		}
		return value;
	};
	const syntaxError = (type, char) => {
		return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
	};
	const splitTopLevel = (input) => {
		const parts = [];
		let bracket = 0;
		let paren = 0;
		let quote = 0;
		let value = "";
		let escaped = false;
		for (const ch of input) {
			if (escaped === true) {
				value += ch;
				escaped = false;
				continue;
			}
			if (ch === "\\") {
				value += ch;
				escaped = true;
				continue;
			}
			if (ch === "\"") {
				quote = quote === 1 ? 0 : 1;
				value += ch;
				continue;
			}
			if (quote === 0) {
				if (ch === "[") bracket++;
				else if (ch === "]" && bracket > 0) bracket--;
				else if (bracket === 0) {
					if (ch === "(") paren++;
					else if (ch === ")" && paren > 0) paren--;
					else if (ch === "|" && paren === 0) {
						parts.push(value);
						value = "";
						continue;
					}
				}
			}
			value += ch;
		}
		parts.push(value);
		return parts;
	};
	const isPlainBranch = (branch) => {
		let escaped = false;
		for (const ch of branch) {
			if (escaped === true) {
				escaped = false;
				continue;
			}
			if (ch === "\\") {
				escaped = true;
				continue;
			}
			if (/[?*+@!()[\]{}]/.test(ch)) return false;
		}
		return true;
	};
	const normalizeSimpleBranch = (branch) => {
		let value = branch.trim();
		let changed = true;
		while (changed === true) {
			changed = false;
			if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
				value = value.slice(2, -1);
				changed = true;
			}
		}
		if (!isPlainBranch(value)) return;
		return value.replace(/\\(.)/g, "$1");
	};
	const hasRepeatedCharPrefixOverlap = (branches) => {
		const values = branches.map(normalizeSimpleBranch).filter(Boolean);
		for (let i = 0; i < values.length; i++) for (let j = i + 1; j < values.length; j++) {
			const a = values[i];
			const b = values[j];
			const char = a[0];
			if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) continue;
			if (a === b || a.startsWith(b) || b.startsWith(a)) return true;
		}
		return false;
	};
	const parseRepeatedExtglob = (pattern, requireEnd = true) => {
		if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") return;
		let bracket = 0;
		let paren = 0;
		let quote = 0;
		let escaped = false;
		for (let i = 1; i < pattern.length; i++) {
			const ch = pattern[i];
			if (escaped === true) {
				escaped = false;
				continue;
			}
			if (ch === "\\") {
				escaped = true;
				continue;
			}
			if (ch === "\"") {
				quote = quote === 1 ? 0 : 1;
				continue;
			}
			if (quote === 1) continue;
			if (ch === "[") {
				bracket++;
				continue;
			}
			if (ch === "]" && bracket > 0) {
				bracket--;
				continue;
			}
			if (bracket > 0) continue;
			if (ch === "(") {
				paren++;
				continue;
			}
			if (ch === ")") {
				paren--;
				if (paren === 0) {
					if (requireEnd === true && i !== pattern.length - 1) return;
					return {
						type: pattern[0],
						body: pattern.slice(2, i),
						end: i
					};
				}
			}
		}
	};
	const buildCharClassStar = (chars) => {
		return `${chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`}*`;
	};
	const getStarExtglobSequenceChars = (pattern) => {
		let index = 0;
		const chars = [];
		while (index < pattern.length) {
			const match = parseRepeatedExtglob(pattern.slice(index), false);
			if (!match || match.type !== "*") return;
			const branches = splitTopLevel(match.body).map((branch) => branch.trim());
			if (branches.length !== 1) return;
			const branch = normalizeSimpleBranch(branches[0]);
			if (!branch || branch.length !== 1) return;
			chars.push(branch);
			index += match.end + 1;
		}
		if (chars.length < 1) return;
		return chars;
	};
	const repeatedExtglobRecursion = (pattern) => {
		let depth = 0;
		let value = pattern.trim();
		let match = parseRepeatedExtglob(value);
		while (match) {
			depth++;
			value = match.body.trim();
			match = parseRepeatedExtglob(value);
		}
		return depth;
	};
	const analyzeRepeatedExtglob = (body, options) => {
		if (options.maxExtglobRecursion === false) return { risky: false };
		const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants.DEFAULT_MAX_EXTGLOB_RECURSION;
		const branches = splitTopLevel(body).map((branch) => branch.trim());
		if (branches.length > 1) {
			if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) return { risky: true };
		}
		const safeChars = [];
		let sawStarSequence = false;
		let combinable = true;
		for (const branch of branches) {
			const chars = getStarExtglobSequenceChars(branch);
			if (chars) {
				sawStarSequence = true;
				safeChars.push(...chars);
				continue;
			}
			const literal = normalizeSimpleBranch(branch);
			if (literal && literal.length === 1) {
				safeChars.push(literal);
				continue;
			}
			combinable = false;
			if (repeatedExtglobRecursion(branch) > max) return { risky: true };
		}
		if (sawStarSequence) return combinable ? {
			risky: true,
			safeOutput: buildCharClassStar([...new Set(safeChars)])
		} : { risky: true };
		return { risky: false };
	};
	const parse = (input, options) => {
		if (typeof input !== "string") throw new TypeError("Expected a string");
		input = REPLACEMENTS[input] || input;
		const opts = { ...options };
		const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
		let len = input.length;
		if (len > max) throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
		const bos = {
			type: "bos",
			value: "",
			output: opts.prepend || ""
		};
		const tokens = [bos];
		const capture = opts.capture ? "" : "?:";
		const PLATFORM_CHARS = constants.globChars(opts.windows);
		const EXTGLOB_CHARS = constants.extglobChars(PLATFORM_CHARS);
		const { DOT_LITERAL, PLUS_LITERAL, SLASH_LITERAL, ONE_CHAR, DOTS_SLASH, NO_DOT, NO_DOT_SLASH, NO_DOTS_SLASH, QMARK, QMARK_NO_DOT, STAR, START_ANCHOR } = PLATFORM_CHARS;
		const globstar = (opts) => {
			return `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
		};
		const nodot = opts.dot ? "" : NO_DOT;
		const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
		let star = opts.bash === true ? globstar(opts) : STAR;
		if (opts.capture) star = `(${star})`;
		if (typeof opts.noext === "boolean") opts.noextglob = opts.noext;
		const state = {
			input,
			index: -1,
			start: 0,
			dot: opts.dot === true,
			consumed: "",
			output: "",
			prefix: "",
			backtrack: false,
			negated: false,
			brackets: 0,
			braces: 0,
			parens: 0,
			quotes: 0,
			globstar: false,
			tokens
		};
		input = utils.removePrefix(input, state);
		len = input.length;
		const extglobs = [];
		const braces = [];
		const stack = [];
		let prev = bos;
		let value;
		const eos = () => state.index === len - 1;
		const peek = state.peek = (n = 1) => input[state.index + n];
		const advance = state.advance = () => input[++state.index] || "";
		const remaining = () => input.slice(state.index + 1);
		const consume = (value = "", num = 0) => {
			state.consumed += value;
			state.index += num;
		};
		const append = (token) => {
			state.output += token.output != null ? token.output : token.value;
			consume(token.value);
		};
		const negate = () => {
			let count = 1;
			while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
				advance();
				state.start++;
				count++;
			}
			if (count % 2 === 0) return false;
			state.negated = true;
			state.start++;
			return true;
		};
		const increment = (type) => {
			state[type]++;
			stack.push(type);
		};
		const decrement = (type) => {
			state[type]--;
			stack.pop();
		};
		const push = (tok) => {
			if (prev.type === "globstar") {
				const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
				const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
				if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
					state.output = state.output.slice(0, -prev.output.length);
					prev.type = "star";
					prev.value = "*";
					prev.output = star;
					state.output += prev.output;
				}
			}
			if (extglobs.length && tok.type !== "paren") extglobs[extglobs.length - 1].inner += tok.value;
			if (tok.value || tok.output) append(tok);
			if (prev && prev.type === "text" && tok.type === "text") {
				prev.output = (prev.output || prev.value) + tok.value;
				prev.value += tok.value;
				return;
			}
			tok.prev = prev;
			tokens.push(tok);
			prev = tok;
		};
		const extglobOpen = (type, value) => {
			const token = {
				...EXTGLOB_CHARS[value],
				conditions: 1,
				inner: ""
			};
			token.prev = prev;
			token.parens = state.parens;
			token.output = state.output;
			token.startIndex = state.index;
			token.tokensIndex = tokens.length;
			const output = (opts.capture ? "(" : "") + token.open;
			increment("parens");
			push({
				type,
				value,
				output: state.output ? "" : ONE_CHAR
			});
			push({
				type: "paren",
				extglob: true,
				value: advance(),
				output
			});
			extglobs.push(token);
		};
		const extglobClose = (token) => {
			const literal = input.slice(token.startIndex, state.index + 1);
			const body = input.slice(token.startIndex + 2, state.index);
			const analysis = analyzeRepeatedExtglob(body, opts);
			if ((token.type === "plus" || token.type === "star") && analysis.risky) {
				const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
				const open = tokens[token.tokensIndex];
				open.type = "text";
				open.value = literal;
				open.output = safeOutput || utils.escapeRegex(literal);
				for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
					tokens[i].value = "";
					tokens[i].output = "";
					delete tokens[i].suffix;
				}
				state.output = token.output + open.output;
				state.backtrack = true;
				push({
					type: "paren",
					extglob: true,
					value,
					output: ""
				});
				decrement("parens");
				return;
			}
			let output = token.close + (opts.capture ? ")" : "");
			let rest;
			if (token.type === "negate") {
				let extglobStar = star;
				if (token.inner && token.inner.length > 1 && token.inner.includes("/")) extglobStar = globstar(opts);
				if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) output = token.close = `)$))${extglobStar}`;
				if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) output = token.close = `)${parse(rest, {
					...options,
					fastpaths: false
				}).output})${extglobStar})`;
				if (token.prev.type === "bos") state.negatedExtglob = true;
			}
			push({
				type: "paren",
				extglob: true,
				value,
				output
			});
			decrement("parens");
		};
		if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
			let backslashes = false;
			let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
				if (first === "\\") {
					backslashes = true;
					return m;
				}
				if (first === "?") {
					if (esc) return esc + first + (rest ? QMARK.repeat(rest.length) : "");
					if (index === 0) return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
					return QMARK.repeat(chars.length);
				}
				if (first === ".") return DOT_LITERAL.repeat(chars.length);
				if (first === "*") {
					if (esc) return esc + first + (rest ? star : "");
					return star;
				}
				return esc ? m : `\\${m}`;
			});
			if (backslashes === true) {
				if (opts.unescape === true) output = output.replace(/\\/g, "");
				else output = output.replace(/\\+/g, (m) => {
					return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
				});
			}
			if (output === input && opts.contains === true) {
				state.output = input;
				return state;
			}
			state.output = utils.wrapOutput(output, state, options);
			return state;
		}
		while (!eos()) {
			value = advance();
			if (value === "\0") continue;
			if (value === "\\") {
				const next = peek();
				if (next === "/" && opts.bash !== true) continue;
				if (next === "." || next === ";") continue;
				if (!next) {
					value += "\\";
					push({
						type: "text",
						value
					});
					continue;
				}
				const match = /^\\+/.exec(remaining());
				let slashes = 0;
				if (match && match[0].length > 2) {
					slashes = match[0].length;
					state.index += slashes;
					if (slashes % 2 !== 0) value += "\\";
				}
				if (opts.unescape === true) value = advance();
				else value += advance();
				if (state.brackets === 0) {
					push({
						type: "text",
						value
					});
					continue;
				}
			}
			if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
				if (opts.posix !== false && value === ":") {
					const inner = prev.value.slice(1);
					if (inner.includes("[")) {
						prev.posix = true;
						if (inner.includes(":")) {
							const idx = prev.value.lastIndexOf("[");
							const pre = prev.value.slice(0, idx);
							const rest = prev.value.slice(idx + 2);
							const posix = POSIX_REGEX_SOURCE[rest];
							if (posix) {
								prev.value = pre + posix;
								state.backtrack = true;
								advance();
								if (!bos.output && tokens.indexOf(prev) === 1) bos.output = ONE_CHAR;
								continue;
							}
						}
					}
				}
				if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") value = `\\${value}`;
				if (value === "]" && (prev.value === "[" || prev.value === "[^")) value = `\\${value}`;
				if (opts.posix === true && value === "!" && prev.value === "[") value = "^";
				prev.value += value;
				append({ value });
				continue;
			}
			if (state.quotes === 1 && value !== "\"") {
				value = utils.escapeRegex(value);
				prev.value += value;
				append({ value });
				continue;
			}
			if (value === "\"") {
				state.quotes = state.quotes === 1 ? 0 : 1;
				if (opts.keepQuotes === true) push({
					type: "text",
					value
				});
				continue;
			}
			if (value === "(") {
				increment("parens");
				push({
					type: "paren",
					value
				});
				continue;
			}
			if (value === ")") {
				if (state.parens === 0 && opts.strictBrackets === true) throw new SyntaxError(syntaxError("opening", "("));
				const extglob = extglobs[extglobs.length - 1];
				if (extglob && state.parens === extglob.parens + 1) {
					extglobClose(extglobs.pop());
					continue;
				}
				push({
					type: "paren",
					value,
					output: state.parens ? ")" : "\\)"
				});
				decrement("parens");
				continue;
			}
			if (value === "[") {
				if (opts.nobracket === true || !remaining().includes("]")) {
					if (opts.nobracket !== true && opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
					value = `\\${value}`;
				} else increment("brackets");
				push({
					type: "bracket",
					value
				});
				continue;
			}
			if (value === "]") {
				if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
					push({
						type: "text",
						value,
						output: `\\${value}`
					});
					continue;
				}
				if (state.brackets === 0) {
					if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("opening", "["));
					push({
						type: "text",
						value,
						output: `\\${value}`
					});
					continue;
				}
				decrement("brackets");
				const prevValue = prev.value.slice(1);
				if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) value = `/${value}`;
				prev.value += value;
				append({ value });
				if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) continue;
				const escaped = utils.escapeRegex(prev.value);
				state.output = state.output.slice(0, -prev.value.length);
				if (opts.literalBrackets === true) {
					state.output += escaped;
					prev.value = escaped;
					continue;
				}
				prev.value = `(${capture}${escaped}|${prev.value})`;
				state.output += prev.value;
				continue;
			}
			if (value === "{" && opts.nobrace !== true) {
				increment("braces");
				const open = {
					type: "brace",
					value,
					output: "(",
					outputIndex: state.output.length,
					tokensIndex: state.tokens.length
				};
				braces.push(open);
				push(open);
				continue;
			}
			if (value === "}") {
				const brace = braces[braces.length - 1];
				if (opts.nobrace === true || !brace) {
					push({
						type: "text",
						value,
						output: value
					});
					continue;
				}
				let output = ")";
				if (brace.dots === true) {
					const arr = tokens.slice();
					const range = [];
					for (let i = arr.length - 1; i >= 0; i--) {
						tokens.pop();
						if (arr[i].type === "brace") break;
						if (arr[i].type !== "dots") range.unshift(arr[i].value);
					}
					output = expandRange(range, opts);
					state.backtrack = true;
				}
				if (brace.comma !== true && brace.dots !== true) {
					const out = state.output.slice(0, brace.outputIndex);
					const toks = state.tokens.slice(brace.tokensIndex);
					brace.value = brace.output = "\\{";
					value = output = "\\}";
					state.output = out;
					for (const t of toks) state.output += t.output || t.value;
				}
				push({
					type: "brace",
					value,
					output
				});
				decrement("braces");
				braces.pop();
				continue;
			}
			if (value === "|") {
				if (extglobs.length > 0) extglobs[extglobs.length - 1].conditions++;
				push({
					type: "text",
					value
				});
				continue;
			}
			if (value === ",") {
				let output = value;
				const brace = braces[braces.length - 1];
				if (brace && stack[stack.length - 1] === "braces") {
					brace.comma = true;
					output = "|";
				}
				push({
					type: "comma",
					value,
					output
				});
				continue;
			}
			if (value === "/") {
				if (prev.type === "dot" && state.index === state.start + 1) {
					state.start = state.index + 1;
					state.consumed = "";
					state.output = "";
					tokens.pop();
					prev = bos;
					continue;
				}
				push({
					type: "slash",
					value,
					output: SLASH_LITERAL
				});
				continue;
			}
			if (value === ".") {
				if (state.braces > 0 && prev.type === "dot") {
					if (prev.value === ".") prev.output = DOT_LITERAL;
					const brace = braces[braces.length - 1];
					prev.type = "dots";
					prev.output += value;
					prev.value += value;
					brace.dots = true;
					continue;
				}
				if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
					push({
						type: "text",
						value,
						output: DOT_LITERAL
					});
					continue;
				}
				push({
					type: "dot",
					value,
					output: DOT_LITERAL
				});
				continue;
			}
			if (value === "?") {
				if (!(prev && prev.value === "(") && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
					extglobOpen("qmark", value);
					continue;
				}
				if (prev && prev.type === "paren") {
					const next = peek();
					let output = value;
					if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) output = `\\${value}`;
					push({
						type: "text",
						value,
						output
					});
					continue;
				}
				if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
					push({
						type: "qmark",
						value,
						output: QMARK_NO_DOT
					});
					continue;
				}
				push({
					type: "qmark",
					value,
					output: QMARK
				});
				continue;
			}
			if (value === "!") {
				if (opts.noextglob !== true && peek() === "(") {
					if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
						extglobOpen("negate", value);
						continue;
					}
				}
				if (opts.nonegate !== true && state.index === 0) {
					negate();
					continue;
				}
			}
			if (value === "+") {
				if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
					extglobOpen("plus", value);
					continue;
				}
				if (prev && prev.value === "(" || opts.regex === false) {
					push({
						type: "plus",
						value,
						output: PLUS_LITERAL
					});
					continue;
				}
				if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
					push({
						type: "plus",
						value
					});
					continue;
				}
				push({
					type: "plus",
					value: PLUS_LITERAL
				});
				continue;
			}
			if (value === "@") {
				if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
					push({
						type: "at",
						extglob: true,
						value,
						output: ""
					});
					continue;
				}
				push({
					type: "text",
					value
				});
				continue;
			}
			if (value !== "*") {
				if (value === "$" || value === "^") value = `\\${value}`;
				const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
				if (match) {
					value += match[0];
					state.index += match[0].length;
				}
				push({
					type: "text",
					value
				});
				continue;
			}
			if (prev && (prev.type === "globstar" || prev.star === true)) {
				prev.type = "star";
				prev.star = true;
				prev.value += value;
				prev.output = star;
				state.backtrack = true;
				state.globstar = true;
				consume(value);
				continue;
			}
			let rest = remaining();
			if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
				extglobOpen("star", value);
				continue;
			}
			if (prev.type === "star") {
				if (opts.noglobstar === true) {
					consume(value);
					continue;
				}
				const prior = prev.prev;
				const before = prior.prev;
				const isStart = prior.type === "slash" || prior.type === "bos";
				const afterStar = before && (before.type === "star" || before.type === "globstar");
				if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
					push({
						type: "star",
						value,
						output: ""
					});
					continue;
				}
				const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
				const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
				if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
					push({
						type: "star",
						value,
						output: ""
					});
					continue;
				}
				while (rest.slice(0, 3) === "/**") {
					const after = input[state.index + 4];
					if (after && after !== "/") break;
					rest = rest.slice(3);
					consume("/**", 3);
				}
				const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
				if (prior.type === "bos" && eos()) {
					prev.type = "globstar";
					prev.value += value;
					prev.output = globstar(opts);
					state.output = prev.output;
					state.globstar = true;
					consume(value);
					continue;
				}
				if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
					state.output = state.output.slice(0, -(prior.output + prev.output).length);
					prior.output = `(?:${prior.output}`;
					prev.type = "globstar";
					prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
					prev.value += value;
					state.globstar = true;
					state.output += prior.output + prev.output;
					consume(value);
					continue;
				}
				if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
					const end = rest[1] !== void 0 ? "|$" : "";
					state.output = state.output.slice(0, -(prior.output + prev.output).length);
					prior.output = `(?:${prior.output}`;
					prev.type = "globstar";
					prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
					prev.value += value;
					state.output += prior.output + prev.output;
					state.globstar = true;
					consume(value + advance());
					push({
						type: "slash",
						value: "/",
						output: ""
					});
					continue;
				}
				if (prior.type === "bos" && rest[0] === "/") {
					prev.type = "globstar";
					prev.value += value;
					prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
					state.output = prev.output;
					state.globstar = true;
					consume(value + advance());
					push({
						type: "slash",
						value: "/",
						output: ""
					});
					continue;
				}
				state.output = state.output.slice(0, -prev.output.length);
				prev.type = "globstar";
				prev.output = globstar(opts);
				prev.value += value;
				state.output += prev.output;
				state.globstar = true;
				consume(value);
				continue;
			}
			const token = {
				type: "star",
				value,
				output: star
			};
			if (opts.bash === true) {
				token.output = ".*?";
				if (prev.type === "bos" || prev.type === "slash") token.output = nodot + token.output;
				push(token);
				continue;
			}
			if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
				token.output = value;
				push(token);
				continue;
			}
			if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
				if (prev.type === "dot") {
					state.output += NO_DOT_SLASH;
					prev.output += NO_DOT_SLASH;
				} else if (opts.dot === true) {
					state.output += NO_DOTS_SLASH;
					prev.output += NO_DOTS_SLASH;
				} else {
					state.output += nodot;
					prev.output += nodot;
				}
				if (peek() !== "*") {
					state.output += ONE_CHAR;
					prev.output += ONE_CHAR;
				}
			}
			push(token);
		}
		while (state.brackets > 0) {
			if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
			state.output = utils.escapeLast(state.output, "[");
			decrement("brackets");
		}
		while (state.parens > 0) {
			if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
			state.output = utils.escapeLast(state.output, "(");
			decrement("parens");
		}
		while (state.braces > 0) {
			if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
			state.output = utils.escapeLast(state.output, "{");
			decrement("braces");
		}
		if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) push({
			type: "maybe_slash",
			value: "",
			output: `${SLASH_LITERAL}?`
		});
		if (state.backtrack === true) {
			state.output = "";
			for (const token of state.tokens) {
				state.output += token.output != null ? token.output : token.value;
				if (token.suffix) state.output += token.suffix;
			}
		}
		return state;
	};
	parse.fastpaths = (input, options) => {
		const opts = { ...options };
		const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
		const len = input.length;
		if (len > max) throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
		input = REPLACEMENTS[input] || input;
		const { DOT_LITERAL, SLASH_LITERAL, ONE_CHAR, DOTS_SLASH, NO_DOT, NO_DOTS, NO_DOTS_SLASH, STAR, START_ANCHOR } = constants.globChars(opts.windows);
		const nodot = opts.dot ? NO_DOTS : NO_DOT;
		const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
		const capture = opts.capture ? "" : "?:";
		const state = {
			negated: false,
			prefix: ""
		};
		let star = opts.bash === true ? ".*?" : STAR;
		if (opts.capture) star = `(${star})`;
		const globstar = (opts) => {
			if (opts.noglobstar === true) return star;
			return `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
		};
		const create = (str) => {
			switch (str) {
				case "*": return `${nodot}${ONE_CHAR}${star}`;
				case ".*": return `${DOT_LITERAL}${ONE_CHAR}${star}`;
				case "*.*": return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
				case "*/*": return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
				case "**": return nodot + globstar(opts);
				case "**/*": return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
				case "**/*.*": return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
				case "**/.*": return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
				default: {
					const match = /^(.*?)\.(\w+)$/.exec(str);
					if (!match) return;
					const source = create(match[1]);
					if (!source) return;
					return source + DOT_LITERAL + match[2];
				}
			}
		};
		let source = create(utils.removePrefix(input, state));
		if (source && opts.strictSlashes !== true) source += `${SLASH_LITERAL}?`;
		return source;
	};
	module.exports = parse;
}));
// node_modules/picomatch/lib/picomatch.js
var require_picomatch$1 = require_start.__commonJSMin(((exports, module) => {
	const scan = require_scan();
	const parse = require_parse();
	const utils = require_utils();
	const constants = require_constants();
	const isObject = (val) => val && typeof val === "object" && !Array.isArray(val);
	const picomatch = (glob, options, returnState = false) => {
		if (Array.isArray(glob)) {
			const fns = glob.map((input) => picomatch(input, options, returnState));
			const arrayMatcher = (str) => {
				for (const isMatch of fns) {
					const state = isMatch(str);
					if (state) return state;
				}
				return false;
			};
			return arrayMatcher;
		}
		const isState = isObject(glob) && glob.tokens && glob.input;
		if (glob === "" || typeof glob !== "string" && !isState) throw new TypeError("Expected pattern to be a non-empty string");
		const opts = options || {};
		const posix = opts.windows;
		const regex = isState ? picomatch.compileRe(glob, options) : picomatch.makeRe(glob, options, false, true);
		const state = regex.state;
		delete regex.state;
		let isIgnored = () => false;
		if (opts.ignore) {
			const ignoreOpts = {
				...options,
				ignore: null,
				onMatch: null,
				onResult: null
			};
			isIgnored = picomatch(opts.ignore, ignoreOpts, returnState);
		}
		const matcher = (input, returnObject = false) => {
			const { isMatch, match, output } = picomatch.test(input, regex, options, {
				glob,
				posix
			});
			const result = {
				glob,
				state,
				regex,
				posix,
				input,
				output,
				match,
				isMatch
			};
			if (typeof opts.onResult === "function") opts.onResult(result);
			if (isMatch === false) {
				result.isMatch = false;
				return returnObject ? result : false;
			}
			if (isIgnored(input)) {
				if (typeof opts.onIgnore === "function") opts.onIgnore(result);
				result.isMatch = false;
				return returnObject ? result : false;
			}
			if (typeof opts.onMatch === "function") opts.onMatch(result);
			return returnObject ? result : true;
		};
		if (returnState) matcher.state = state;
		return matcher;
	};
	picomatch.test = (input, regex, options, { glob, posix } = {}) => {
		if (typeof input !== "string") throw new TypeError("Expected input to be a string");
		if (input === "") return {
			isMatch: false,
			output: ""
		};
		const opts = options || {};
		const format = opts.format || (posix ? utils.toPosixSlashes : null);
		let match = input === glob;
		let output = match && format ? format(input) : input;
		if (match === false) {
			output = format ? format(input) : input;
			match = output === glob;
		}
		if (match === false || opts.capture === true) {
			if (opts.matchBase === true || opts.basename === true) match = picomatch.matchBase(input, regex, options, posix);
			else match = regex.exec(output);
		}
		return {
			isMatch: Boolean(match),
			match,
			output
		};
	};
	picomatch.matchBase = (input, glob, options, posix = options && options.windows) => {
		return (glob instanceof RegExp ? glob : picomatch.makeRe(glob, options)).test(utils.basename(input, { windows: posix }));
	};
	picomatch.isMatch = (str, patterns, options) => picomatch(patterns, options)(str);
	picomatch.parse = (pattern, options) => {
		if (Array.isArray(pattern)) return pattern.map((p) => picomatch.parse(p, options));
		return parse(pattern, {
			...options,
			fastpaths: false
		});
	};
	picomatch.scan = (input, options) => scan(input, options);
	picomatch.compileRe = (state, options, returnOutput = false, returnState = false) => {
		if (returnOutput === true) return state.output;
		const opts = options || {};
		const prepend = opts.contains ? "" : "^";
		const append = opts.contains ? "" : "$";
		let source = `${prepend}(?:${state.output})${append}`;
		if (state && state.negated === true) source = `^(?!${source}).*$`;
		const regex = picomatch.toRegex(source, options);
		if (returnState === true) regex.state = state;
		return regex;
	};
	picomatch.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
		if (!input || typeof input !== "string") throw new TypeError("Expected a non-empty string");
		let parsed = {
			negated: false,
			fastpaths: true
		};
		if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) parsed.output = parse.fastpaths(input, options);
		if (!parsed.output) parsed = parse(input, options);
		return picomatch.compileRe(parsed, options, returnOutput, returnState);
	};
	picomatch.toRegex = (source, options) => {
		try {
			const opts = options || {};
			return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
		} catch (err) {
			if (options && options.debug === true) throw err;
			return /$^/;
		}
	};
	picomatch.constants = constants;
	module.exports = picomatch;
}));
// node_modules/picomatch/index.js
var require_picomatch = require_start.__commonJSMin(((exports, module) => {
	const pico = require_picomatch$1();
	const utils = require_utils();
	function picomatch(glob, options, returnState = false) {
		if (options && (options.windows === null || options.windows === void 0)) options = {
			...options,
			windows: utils.isWindows()
		};
		return pico(glob, options, returnState);
	}
	Object.assign(picomatch, pico);
	module.exports = picomatch;
}));
// src/util/glob.ts
var import_picomatch = require_start.__toESM(require_picomatch(), 1);
const OPTIONS = {
	bash: true,
	dot: true,
	noextglob: true,
	nonegate: true,
	fastpaths: false,
	strictSlashes: true
};
const TOKEN = /\\.|\[[!^]?\]?(?:\[:\w+:\]|[^\]])*\]|(?<=^|[/{,])(?:\*\*\/)+|\*+|./gs;
const isBackwardRange = (set) => [...set.slice(1, -1).matchAll(/.-./gs)].some(([range]) => range.charCodeAt(0) > range.charCodeAt(2));
function translate(pattern) {
	let depth = 0;
	const refuse = (cause, fix = "Close it, or escape it with a backslash") => {
		throw new require_start.Problem(`the pattern "${pattern}" has ${cause}. ${fix}.`);
	};
	const translated = pattern.replace(TOKEN, (token) => {
		if (token === "[") refuse("an unclosed \"[\"");
		if (token === "\\") refuse("a backslash at its end");
		if (token === "{") depth++;
		if (token === "}" && --depth < 0) refuse("a \"}\" with no \"{\"");
		if (token === "{") return "{\\n,";
		if (token === "?") return "{?,/}";
		if (token.length > 2 && isBackwardRange(token)) refuse("a range that runs backwards", "Swap its ends");
		if (token.startsWith("*")) return token.endsWith("/") ? "{,*/}" : "*";
		if (/^\[[!^]/.test(token)) return `{[^${token.slice(2)},/}`;
		if (token.startsWith("[")) return token;
		const literal = token.at(-1);
		return token.length === 1 && depth + Number(token === "}") > 0 && ",}".includes(token) || /[\w/\x80-\xff]/.test(literal) ? literal : `\\${literal}`;
	});
	if (depth > 0) refuse("an unclosed \"{\"");
	return translated;
}
function assertValidGlob(pattern) {
	translate(asBytes(pattern));
}
const compiled = new Map();
const asBytes = (text) => Buffer.from(text).toString("latin1");
function compileGlob(pattern) {
	let matcher = compiled.get(pattern);
	if (!matcher) {
		const encode = /[?[]/.test(pattern) ? asBytes : (text) => text;
		const regex = pattern ? import_picomatch.default.makeRe(translate(encode(pattern)), {
			...OPTIONS,
			literalBrackets: false,
			flags: "s"
		}) : /^$/;
		matcher = (path) => regex.test(encode(path));
		compiled.set(pattern, matcher);
	}
	return matcher;
}
const literalHead = (pattern) => pattern.split(/[*?[{]/, 1)[0];
const escapeGlob = (path) => path.replace(/[*?[\]{}\\]|^\s|\s$/g, "\\$&");
// src/memstead/deny-patterns.ts
const ESCAPE_SEQUENCE = /\\./gs;
const STRAY_WHITESPACE = /(\\.)|^\s+|\s+$|(?<=(?<!\\)\{[^}]*,)\s+/gs;
const MATCH_ALL = /^(\*\*\/)*\*+$/;
function hasBackslashSeparator(pattern) {
	return (pattern.match(ESCAPE_SEQUENCE) ?? []).some((sequence) => /[\p{L}\p{N}_]/u.test(sequence)) || !pattern.includes("/") && /\w\\[*.]/.test(pattern);
}
function normalizePattern(pattern) {
	const slashed = hasBackslashSeparator(pattern) ? pattern.replaceAll("\\", "/") : pattern;
	return node_path.posix.normalize(slashed.replace(STRAY_WHITESPACE, "$1")).replace(/^\.?\/|^\.$/, "") || "**";
}
function escapeExistingPath(directory, pattern) {
	const [, prefix = "", path = "", suffix = ""] = /^(\*\*\/)?([^*]*\[[^*]*?)(\/[^/]*\*.*|\/)?$/s.exec(pattern) ?? [];
	return path && (0, node_fs.existsSync)((0, node_path.join)(directory, path)) ? prefix + escapeGlob(path) + suffix : pattern;
}
function correctGlob(directory, pattern) {
	const glob = escapeExistingPath(directory, normalizePattern(pattern));
	return glob.endsWith("/") || literalHead(glob) === glob && isExistingDirectory(directory, glob) ? node_path.posix.join(glob, "**") : glob;
}
function correctDenyPath(root, pattern) {
	const normalized = normalizePattern(pattern);
	return literalHead(normalized) === normalized ? normalized : correctGlob(root, normalized);
}
const isExistingDirectory = (parent, path) => (0, node_fs.existsSync)((0, node_path.join)(parent, path)) && isFolder((0, node_path.join)(parent, path));
function assertEffective(field, pattern, expected) {
	const error = require_start.attempt(() => assertValidGlob(pattern));
	if (error instanceof require_start.Problem) throw new require_start.Problem(`${field}: ${error.message}`);
	if (pattern === "" || pattern === expected) return;
	throw new require_start.Problem(`${field}: the pattern ${JSON.stringify(pattern)} does not match the files that it names.`, pattern.trim() ? `Write ${JSON.stringify(expected)}.` : "Remove it.");
}
function assertEffectiveDenies(root, denyPaths, sources) {
	for (const pattern of denyPaths) assertEffective("deny_paths", pattern, correctDenyPath(root, pattern));
	for (const { name, pointer, scope } of sources) for (const { path } of scope.filter(({ mode }) => mode === "deny")) assertEffective(`source "${name}"`, path, correctGlob((0, node_path.resolve)(root, pointer), path));
}
function findOverbroadDenies(root, denyPaths) {
	const warnings = [];
	for (const pattern of denyPaths) {
		const head = literalHead(pattern);
		if (head === "" || head === pattern || MATCH_ALL.test(pattern.slice(head.length))) continue;
		if (!head.endsWith("/") && !isExistingDirectory(root, head)) continue;
		const expected = `**/${pattern.replace(/^(\.\.\/)+/, "")}`;
		warnings.push(`deny_paths: ${JSON.stringify(pattern)} denies all of ${node_path.posix.join(head, "/")}, because the engine also denies the path before the first wildcard. To deny only the files that match, write ${JSON.stringify(expected)}.`);
	}
	return warnings;
}
// src/memstead/binding.ts
const PROJECTIONS = ".memstead/projections";
const MAX_BINDINGS = 2e3;
const MAX_BINDING_MEGABYTES = 1;
const operation = {
	trigger: _enum([
		"loop",
		"manual",
		"on-event"
	]),
	batch_size: count
};
const texts = _default(array(string()), []);
const sourceSchema = object({
	name: string(),
	type: _enum([
		"codebase",
		"filesystem",
		"git",
		"graph",
		"web"
	]),
	pointer: string(),
	scope: _default(array(object({
		path: string(),
		mode: _enum(["allow", "deny"])
	})), []),
	change_detection: nullish(string()),
	preparation: nullish(string())
});
const reachSchema = object({
	destination_mem: string(),
	sources: _default(array(sourceSchema), []),
	reference_mems: texts,
	deny_paths: texts
});
const declarationSchema = object({
	version: literal(2, "expected 2; migrate an older binding with the engine, and update memstead-loop for a newer"),
	...reachSchema.shape,
	intent: nullish(string()),
	rules: optional(unknown()),
	prune: nullish(object({})),
	coverage_semantics: nullish(_enum(["exhaustive", "curated"])),
	operations: object({
		build: nullish(object({
			mode: _enum(["discovery", "one-shot"]),
			...operation,
			post_actions: optional(unknown())
		})),
		sync: nullish(object(operation)),
		verify: nullish(object({
			...operation,
			adjudication_cap: _default(count, 50),
			full_resync_every: _default(count, 20)
		}))
	})
});
const bindingFile = (id) => `${PROJECTIONS}/${id}.json`;
const isPathSource = ({ type }) => type !== "graph" && type !== "web";
function refuseUnusableSources(file, { sources }) {
	for (const source of sources) {
		const refuse = (cause) => {
			throw new require_start.Problem(`${file}: source "${source.name}": ${cause}`);
		};
		if (sources.find(({ name }) => name === source.name) !== source) refuse("its name is used twice. Rename one.");
		for (const { path } of source.scope) {
			if (source.type === "web") refuse("a web source takes no scope. Remove it.");
			if (source.type === "graph" && !/^(\*|(type|id):\s*\S.*)$/.test(path.trim())) refuse(`"${path}" does not select entities. Write *, type:<type> or id:<glob>.`);
			const matcher = isPathSource(source) && require_start.attempt(() => compileGlob(path));
			if (matcher instanceof require_start.Problem) refuse(matcher.message);
		}
	}
}
function findMisspeltKeys(file, json) {
	const { sources = [], operations } = json;
	return [
		[json, declarationSchema.shape],
		[operations, declarationSchema.shape.operations.shape],
		...sources.map((source) => [source, sourceSchema.shape])
	].flatMap(([given, known]) => Object.keys(given).flatMap((key) => {
		const meant = key in known ? void 0 : nearest(key, Object.keys(known));
		return meant && !(meant in given) ? require_start.toNote("warning", `${file}: "${key}" is ignored. Did you mean "${meant}"?`) : [];
	}));
}
function readBinding(root, id) {
	const file = bindingFile(id);
	const broken = ({ message }, reach) => ({
		binding: {
			id,
			problem: message,
			reach
		},
		notes: []
	});
	const json = require_start.attempt(() => parseJson(file, readFileUpTo(root, file, MAX_BINDING_MEGABYTES) ?? Buffer.of(), unknown()));
	if (json instanceof require_start.Problem) return broken(json);
	const declaration = require_start.attempt(() => validate(file, json, declarationSchema));
	const reach = declaration instanceof require_start.Problem ? reachSchema.safeParse(json).data : declaration;
	const badSource = reach && require_start.attempt(() => refuseUnusableSources(file, reach));
	if (badSource instanceof require_start.Problem) return broken(badSource);
	if (/[:\\]/.test(id)) return broken(new require_start.Problem(`${file}: the engine never runs an id with ":" or "\\". Rename the file.`), reach);
	if (declaration instanceof require_start.Problem) return broken(declaration, reach);
	const { deny_paths, sources } = declaration;
	const badDeny = require_start.attempt(() => assertEffectiveDenies(root, deny_paths, sources.filter(isPathSource)));
	if (badDeny instanceof require_start.Problem) return broken(new require_start.Problem(`${file}: ${badDeny.message}`), reach);
	const warnings = findOverbroadDenies(root, deny_paths).map((message) => require_start.toNote("warning", `${file}: ${message}`));
	return {
		binding: {
			...declaration,
			id
		},
		notes: [...findMisspeltKeys(file, json), ...warnings]
	};
}
function readBindings(root) {
	const files = listFiles((0, node_path.join)(root, PROJECTIONS)).filter((path) => path.includes("/") && path.endsWith(".json"));
	if (files.length > MAX_BINDINGS) throw new require_start.Problem(`${PROJECTIONS} holds ${files.length} bindings; the limit is ${MAX_BINDINGS}. Split the workspace.`);
	return files.map((path) => path.slice(0, -5)).sort(compareText).map((id) => readBinding(root, id));
}
const coverageOf = ({ coverage_semantics, sources }) => coverage_semantics ?? (sources.some(({ type }) => type === "web") ? "curated" : "exhaustive");
const archivesSource = ({ operations: { build } }) => build?.mode === "one-shot" && build.post_actions?.archive_source === true;
function sourceMems({ sources, reference_mems, destination_mem }) {
	return [...sources.filter(({ type, scope }) => type === "graph" && scope.some(({ mode }) => mode === "allow")).map(({ name, pointer }) => ({
		name,
		mem: pointer
	})), ...reference_mems.map((mem) => ({
		name: mem,
		mem
	}))].filter(({ mem }) => mem !== destination_mem);
}
// src/memstead/binding-hash.ts
function canonicalJson(value) {
	if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
	if (typeof value !== "object" || value === null) return JSON.stringify(value ?? null);
	return `{${Object.entries(value).sort(([a], [b]) => compareText(a, b)).map(([key, field]) => `${JSON.stringify(key)}:${canonicalJson(field)}`).join(",")}}`;
}
function bindingHash(binding, preparationVersion = 4) {
	const { version, intent, rules, destination_mem, reference_mems, deny_paths, operations } = binding;
	const hashed = {
		version,
		intent,
		rules,
		destination_mem,
		reference_mems,
		deny_paths,
		coverage_semantics: coverageOf(binding),
		...operations.build && { build_mode: operations.build.mode },
		sources: binding.sources.map((source) => ({
			source: source.name,
			medium_type: source.type,
			pointer: source.pointer,
			patterns: source.scope,
			change_detection: source.change_detection,
			preparation: source.preparation,
			preparation_impl_version: preparationVersion
		}))
	};
	return (0, node_crypto.createHash)("sha256").update(canonicalJson(hashed)).digest("hex");
}
// node_modules/smol-toml/dist/error.js
function getLineColFromPtr(string, ptr) {
	let lines = string.slice(0, ptr).split(/\r?\n/);
	return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string, line, column) {
	let lines = string.split(/\r?\n/);
	let codeblock = "";
	let numberLen = (Math.log10(line + 1) | 0) + 1;
	for (let i = line - 1; i <= line + 1; i++) {
		let l = lines[i - 1];
		if (!l) continue;
		codeblock += i.toString().padEnd(numberLen, " ");
		codeblock += ":  ";
		codeblock += l;
		codeblock += "\n";
		if (i === line) {
			codeblock += " ".repeat(numberLen + column + 2);
			codeblock += "^\n";
		}
	}
	return codeblock;
}
var TomlError = class TomlError extends Error {
	line;
	column;
	codeblock;
	constructor(message, options) {
		const [line, column] = getLineColFromPtr(options.toml, options.ptr);
		const codeblock = makeCodeBlock(options.toml, line, column);
		super(`Invalid TOML document: ${message}\n\n${codeblock}`, options);
		this.line = line;
		this.column = column;
		this.codeblock = codeblock;
	}
	static x(message, ctx, ptr) {
		throw new TomlError(message, {
			toml: ctx.s,
			ptr: ptr ?? ctx.p
		});
	}
};
// node_modules/smol-toml/dist/primitive.js
function parseString(ctx) {
	let startPtr = ctx.p;
	let c = ctx.s.charCodeAt(ctx.p++);
	let first = c;
	let isLiteral = c === 39;
	let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
	if (isMultiline) {
		if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 10) ctx.p++;
		else if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) ctx.p += 2;
	}
	let parsed = "";
	let sliceStart = ctx.p;
	let state = 0;
	for (; ctx.p < ctx.s.length; ctx.p++) {
		c = ctx.s.charCodeAt(ctx.p);
		if (isMultiline && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)) state = state && 3;
		else if (c < 32 && c !== 9 || c === 127) TomlError.x("control characters are not allowed in strings", ctx);
		else if ((!state || state === 3) && c === first && (!isMultiline || ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first)) {
			if (isMultiline) {
				if (ctx.s.charCodeAt(ctx.p + 3) === first) ctx.p++;
				if (ctx.s.charCodeAt(ctx.p + 3) === first) ctx.p++;
			}
			if (!state) {
				let s = ctx.s.slice(sliceStart, ctx.p);
				parsed = parsed ? parsed + s : s;
			}
			ctx.p += isMultiline ? 3 : 1;
			return parsed;
		} else if (!state) {
			if (!isLiteral && c === 92) {
				parsed += ctx.s.slice(sliceStart, sliceStart = ctx.p);
				state = 1;
			}
		} else if (state === 1) {
			if (c === 120 || c === 117 || c === 85) {
				let errPtr = ctx.p++ - 1;
				let value = 0;
				let len = c === 120 ? 2 : c === 117 ? 4 : 8;
				for (let j = 0; j < len; j++, ctx.p++) {
					let hex = ctx.s.charCodeAt(ctx.p);
					let digit = hex >= 48 && hex <= 57 ? hex - 48 : hex >= 65 && hex <= 70 ? hex - 65 + 10 : hex >= 97 && hex <= 102 ? hex - 97 + 10 : -1;
					if (digit < 0) TomlError.x("invalid non-hex character in unicode escape", ctx);
					value = value << 4 | digit;
				}
				if (value < 0 || value > 1114111 || value >= 55296 && value <= 57343) TomlError.x("invalid unicode escape", ctx, errPtr);
				parsed += String.fromCodePoint(value);
				sliceStart = ctx.p--;
				state = 0;
			} else if (isMultiline && (c === 32 || c === 9)) state = 2;
			else {
				if (c === 98) parsed += "\b";
				else if (c === 116) parsed += "	";
				else if (c === 110) parsed += "\n";
				else if (c === 102) parsed += "\f";
				else if (c === 114) parsed += "\r";
				else if (c === 101) parsed += "\x1B";
				else if (c === 34) parsed += "\"";
				else if (c === 92) parsed += "\\";
				else TomlError.x("unrecognised escape sequence", ctx);
				sliceStart = ctx.p + 1;
				state = 0;
			}
		} else if (c !== 32 && c !== 9) {
			if (state === 2) TomlError.x("invalid escape: only line-ending whitespace may be escaped", ctx, sliceStart);
			state = !isLiteral && c === 92 ? 1 : 0;
			sliceStart = ctx.p;
		}
	}
	TomlError.x("unfinished string", ctx, startPtr);
}
// node_modules/smol-toml/dist/date.js
let DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
var TomlDate = class TomlDate extends Date {
	#hasDate = false;
	#hasTime = false;
	#offset = null;
	constructor(date, fasttype, unsafeDelim) {
		let hasDate = true;
		let hasTime = true;
		let offset = "Z";
		let c;
		if (typeof date === "string") {
			if (fasttype) prep: {
				if (fasttype < 3) {
					if (+date.slice(11, 13) > 23) {
						date = "";
						break prep;
					}
					if (fasttype === 2) {
						offset = null;
						date += "Z";
					} else if ((c = date.charCodeAt(date.length - 1)) !== 90 && c !== 122) offset = date.slice(date.length - 6);
					if (unsafeDelim) date = date.slice(0, 10) + "T" + date.slice(11);
				} else if (fasttype === 4) date = +date.slice(0, 2) > 23 ? "" : `0000-01-01T${date}Z`;
				hasDate = fasttype !== 4;
				hasTime = fasttype !== 3;
			}
			else {
				let match = date.match(DATE_TIME_RE);
				if (match) {
					if (!match[1]) {
						hasDate = false;
						date = `0000-01-01T${date}`;
					}
					hasTime = !!match[2];
					hasTime && date[10] === " " && (date = date.replace(" ", "T"));
					if (match[2] && +match[2] > 23) date = "";
					else {
						offset = match[3] || null;
						if (!offset && hasTime) date += "Z";
					}
				} else date = "";
			}
		}
		super(date);
		if (!isNaN(this.getTime())) {
			this.#hasDate = hasDate;
			this.#hasTime = hasTime;
			this.#offset = offset;
		}
	}
	isDateTime() {
		return this.#hasDate && this.#hasTime;
	}
	isLocal() {
		return !this.#hasDate || !this.#hasTime || !this.#offset;
	}
	isDate() {
		return this.#hasDate && !this.#hasTime;
	}
	isTime() {
		return this.#hasTime && !this.#hasDate;
	}
	isValid() {
		return this.#hasDate || this.#hasTime;
	}
	toISOString() {
		let iso = super.toISOString();
		if (this.isDate()) return iso.slice(0, 10);
		if (this.isTime()) return iso.slice(11, 23);
		if (this.#offset === null) return iso.slice(0, -1);
		if (this.#offset === "Z" || this.#offset === "z") return iso;
		let offset = +this.#offset.slice(1, 3) * 60 + +this.#offset.slice(4, 6);
		offset = this.#offset[0] === "-" ? offset : -offset;
		return new Date(this.getTime() - offset * 6e4).toISOString().slice(0, -1) + this.#offset;
	}
	static wrapAsOffsetDateTime(jsDate, offset = "Z") {
		let date = new TomlDate(jsDate);
		date.#offset = offset;
		return date;
	}
	static wrapAsLocalDateTime(jsDate) {
		let date = new TomlDate(jsDate);
		date.#offset = null;
		return date;
	}
	static wrapAsLocalDate(jsDate) {
		let date = new TomlDate(jsDate);
		date.#hasTime = false;
		date.#offset = null;
		return date;
	}
	static wrapAsLocalTime(jsDate) {
		let date = new TomlDate(jsDate);
		date.#hasDate = false;
		date.#offset = null;
		return date;
	}
};
// node_modules/smol-toml/dist/extract.js
function isDigit(char, base = 10) {
	return base === 16 ? char > 47 && char < 58 || char > 64 && char < 71 || char > 96 && char < 103 : char > 47 && char < 48 + base;
}
function isEndOfValue(char, delim) {
	return char === 32 || char === 9 || char === 10 || char === 13 || delim && (char === delim || char === 44) || char === 35;
}
function extractValue(ctx, end) {
	let errPtr = ctx.p;
	let c = ctx.s.charCodeAt(ctx.p);
	if (c === 91 || c === 123) {
		ctx.d-- || TomlError.x("document contains excessively nested structures. aborting.", ctx);
		let value = c === 91 ? parseArray(ctx) : parseInlineTable(ctx);
		ctx.d++;
		return value;
	}
	if (c === 34 || c === 39) return parseString(ctx);
	if (c === 116) {
		if (ctx.s.charCodeAt(++ctx.p) !== 114 || ctx.s.charCodeAt(++ctx.p) !== 117 || ctx.s.charCodeAt(++ctx.p) !== 101) TomlError.x("invalid value", ctx, errPtr);
		return ctx.p++, true;
	}
	if (c === 102) {
		if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 108 || ctx.s.charCodeAt(++ctx.p) !== 115 || ctx.s.charCodeAt(++ctx.p) !== 101) TomlError.x("invalid value", ctx, errPtr);
		return ctx.p++, false;
	}
	if (c === 43 || c === 45) return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 44 - c, end);
	if (ctx.s.charCodeAt(ctx.p + 4) === 45 && ctx.s.charCodeAt(ctx.p + 7) === 45) return parseDate(ctx, c, end);
	if (ctx.s.charCodeAt(ctx.p + 2) === 58) return parseTime(ctx, c, end);
	return parseNumber(ctx, ctx.p, c, 0, end);
}
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
	let c = startChr;
	let state = 0;
	let hasUnderscores = false;
	if (c === 105) {
		if (ctx.s.charCodeAt(++ctx.p) !== 110 || ctx.s.charCodeAt(++ctx.p) !== 102) TomlError.x("invalid value", ctx, startPtr);
		return ctx.p++, (sign || 1) / 0;
	}
	if (c === 110) {
		if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 110) TomlError.x("invalid value", ctx, startPtr);
		return ctx.p++, NaN;
	}
	if (c === 48) {
		if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr)) return ctx.bi === true ? 0n : 0;
		if (!sign) {
			if (c === 120) return parseIntegerBaseN(ctx, startPtr, 16, endChr);
			else if (c === 98) return parseIntegerBaseN(ctx, startPtr, 2, endChr);
			else if (c === 111) return parseIntegerBaseN(ctx, startPtr, 8, endChr);
		}
		if (c === 46) state = 2;
		else if (c === 101 || c === 69) state = 4;
		else TomlError.x("illegal leading zero", ctx, startPtr);
	} else if (!isDigit(c)) TomlError.x("invalid value", ctx, startPtr);
	while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
		if (!state) state = 1;
		if (c === 95) {
			if (!(state & 1)) TomlError.x("illegal underscore", ctx);
			state += 11;
			hasUnderscores = true;
		} else if (state === 1 && c === 46) state = 2;
		else if ((state === 1 || state === 3) && (c === 101 || c === 69)) state = 4;
		else if (state === 4 && (c === 43 || c === 45)) state = 6;
		else if (!isDigit(c)) TomlError.x(`illegal character in numeric literal`, ctx);
		else if (state > 9) state -= 11;
		else if (!(state & 1)) state++;
	}
	if (!state) {
		let val = (startChr - 48) * (sign || 1);
		return ctx.bi === true ? BigInt(val) : val;
	}
	if (!(state & 1)) TomlError.x("unfinished numeric value", ctx, startPtr);
	let str = ctx.s.slice(startPtr, ctx.p);
	if (hasUnderscores) str = str.replaceAll("_", "");
	return state > 1 ? parseFloat(str) : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
	let c, underscore = 1;
	while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) if (c === 95) {
		if (underscore & 1) TomlError.x("illegal underscore", ctx);
		underscore = 3;
	} else if (!isDigit(c, base)) TomlError.x(`illegal character in numeric literal`, ctx);
	else if (underscore & 1) underscore--;
	if (underscore & 1) TomlError.x("unfinished numeric value", ctx);
	let str = ctx.s.slice(startPtr + 2, ctx.p);
	if (underscore) str = str.replaceAll("_", "");
	return parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
	if (ctx.bi !== true) int: {
		let val = parseInt(str, base);
		if (!Number.isSafeInteger(val)) {
			if (ctx.bi) break int;
			TomlError.x("integer value cannot be represented losslessly", ctx, startPtr);
		}
		return val;
	}
	return base === 10 ? BigInt(str) : BigInt((base === 2 ? "0b" : base === 8 ? "0o" : "0x") + str);
}
function parseDate(ctx, c, endChr) {
	let startPtr = ctx.p++, unsafeSeparator;
	if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++))) return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
	ctx.p += 5;
	if (!isDigit(ctx.s.charCodeAt(ctx.p++))) TomlError.x("invalid date-time: date part is malformed", ctx, startPtr);
	if (ctx.p >= ctx.s.length || ((c = ctx.s.charCodeAt(ctx.p)) !== 32 || (unsafeSeparator = true, !isDigit(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 84 && c !== 116) return readDate(ctx, ctx.s.slice(startPtr, ctx.p), 3, false, startPtr);
	if (ctx.s.charCodeAt(ctx.p += 3) !== 58) TomlError.x("invalid date-time: time part is malformed", ctx, startPtr);
	if (ctx.s.charCodeAt(ctx.p += 3) === 58) ctx.p += 3;
	if (ctx.s.charCodeAt(ctx.p) === 46) while (isDigit(ctx.s.charCodeAt(++ctx.p)));
	if (c = ctx.s.charCodeAt(ctx.p)) {
		if (c === 90 || c === 122) return readDate(ctx, ctx.s.slice(startPtr, ++ctx.p), 1, unsafeSeparator, startPtr, "[+00:00]");
		if (c === 43 || c === 45) return readDate(ctx, ctx.s.slice(startPtr, ctx.p += 6), 1, unsafeSeparator, startPtr, !ctx.ld && "[" + ctx.s.slice(ctx.p - 6, ctx.p) + "]");
	}
	return readDate(ctx, ctx.s.slice(startPtr, ctx.p), 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
	let start = ctx.p;
	if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(++ctx.p))) return parseNumber(ctx, --ctx.p, c, 0, endChr);
	if (ctx.s.charCodeAt(ctx.p += 4) === 58) ctx.p += 3;
	if (ctx.s.charCodeAt(ctx.p) === 46) while (isDigit(ctx.s.charCodeAt(++ctx.p)));
	return readDate(ctx, ctx.s.slice(start, ctx.p), 4, false, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
	if (ctx.ld) {
		let date = new TomlDate(str, type, unsafeDelim);
		if (!date.isValid()) TomlError.x("invalid date", ctx, errPtr);
		return date;
	}
	try {
		if (temporalSuffix) str += temporalSuffix;
		switch (type) {
			case 1: return Temporal.ZonedDateTime.from(str);
			case 2: return Temporal.PlainDateTime.from(str);
			case 3: return Temporal.PlainDate.from(str);
			case 4: return Temporal.PlainTime.from(str);
		}
	} catch (e) {
		TomlError.x(e instanceof Error ? e.message : "" + e, ctx, errPtr);
	}
}
// node_modules/smol-toml/dist/util.js
function skipComment(ctx) {
	for (; ctx.p < ctx.s.length; ctx.p++) {
		let c = ctx.s.charCodeAt(ctx.p);
		if (c === 10) break;
		if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) {
			ctx.p++;
			break;
		}
		if (c < 32 && c !== 9 || c === 127) TomlError.x("control characters are not allowed in comments", ctx);
	}
}
function skipVoid(ctx, banNewLines, banComments) {
	let c;
	while (ctx.p < ctx.s.length) {
		while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 32 || c === 9 || !banNewLines && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10))) ctx.p++;
		if (banComments || c !== 35) break;
		skipComment(ctx);
	}
}
// node_modules/smol-toml/dist/struct.js
function parseKey(ctx, end = 61) {
	let startPtr;
	let state = 0;
	let parsed = [];
	let sliceStart;
	let c = ctx.s.charCodeAt(startPtr = ctx.p);
	do
		if (c === end) {
			if (!state) TomlError.x("unexpected end of key", ctx);
			if (state === 1) parsed.push(ctx.s.slice(sliceStart, ctx.p));
			return ctx.p++, parsed;
		} else if (c === 46) {
			if (!state) TomlError.x("illegal empty bare key", ctx);
			if (state === 1) parsed.push(ctx.s.slice(sliceStart, ctx.p));
			state = 0;
		} else if (!state && (c === 34 || c === 39)) {
			if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2)) TomlError.x("illegal quoted key: multiline strings are not allowed", ctx);
			parsed.push(parseString(ctx));
			state = 2;
			ctx.p--;
		} else if (c === 32 || c === 9) {
			if (state === 1) {
				parsed.push(ctx.s.slice(sliceStart, ctx.p));
				state = 2;
			}
		} else if (state === 2 || c < 48 && c !== 45 || c > 57 && c < 65 || c > 90 && c < 97 && c !== 95 || c > 122) TomlError.x("illegal character in key", ctx);
		else if (!state) {
			state = 1;
			sliceStart = ctx.p;
		}
	while (c = ctx.s.charCodeAt(++ctx.p));
	TomlError.x("incomplete key-value: cannot find end of key", ctx, startPtr);
}
function parseInlineTable(ctx) {
	let startPtr = ctx.p++;
	let res = Object.create(null);
	let seen = new Set();
	let c;
	while (ctx.p < ctx.s.length) {
		skipVoid(ctx);
		if ((c = ctx.s.charCodeAt(ctx.p)) === 125) {
			ctx.p++;
			return res;
		}
		let k;
		let t = res;
		let hasOwn = false;
		let errPtr = ctx.p;
		let key = parseKey(ctx);
		for (let i = 0; i < key.length; i++) {
			if (i) t = hasOwn ? t[k] : t[k] = Object.create(null);
			k = key[i];
			if ((hasOwn = Object.hasOwn(t, k)) && (typeof t[k] !== "object" || seen.has(t[k]))) TomlError.x("trying to redefine an already defined value", ctx, errPtr);
			let unsafe = k === "__proto__";
			if (ctx.uk && (unsafe || k === "constructor")) {
				t = ctx.uk !== 1 && TomlError.x("document contains an unsafe property", ctx, errPtr);
				break;
			}
			if (!hasOwn && unsafe) Object.defineProperty(t, k, {
				enumerable: true,
				configurable: true,
				writable: true
			});
		}
		if (hasOwn) TomlError.x("trying to redefine an already defined value", ctx, errPtr);
		skipVoid(ctx, true, true);
		let value = extractValue(ctx, 125);
		if (t && typeof (t[k] = value) === "object") seen.add(value);
		skipVoid(ctx);
		if ((c = ctx.s.charCodeAt(ctx.p++)) === 125) return res;
		if (c !== 44) TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
	}
	TomlError.x("unfinished table", ctx, startPtr);
}
function parseArray(ctx) {
	let startPtr = ctx.p++;
	let res = [];
	let c;
	while (ctx.p < ctx.s.length) {
		skipVoid(ctx);
		if ((c = ctx.s.charCodeAt(ctx.p)) === 93) {
			ctx.p++;
			return res;
		}
		res.push(extractValue(ctx, 93));
		skipVoid(ctx);
		if ((c = ctx.s.charCodeAt(ctx.p++)) === 93) return res;
		if (c !== 44) TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
	}
	TomlError.x("unfinished array", ctx, startPtr);
}
// node_modules/smol-toml/dist/parse.js
function peekTable(ctx, key, table, meta, type) {
	let t = table;
	let m = meta;
	let k;
	let hasOwn = false;
	let state;
	for (let i = 0; i < key.length; i++) {
		if (i) {
			t = hasOwn ? t[k] : t[k] = Object.create(null);
			m = (state = m[k]).c;
			if (type === 0 && (state.t === 1 || state.t === 2)) return null;
			if (state.t === 2) {
				let l = t.length - 1;
				t = t[l];
				m = m[l].c;
			}
		}
		k = key[i];
		if ((hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 && m[k]?.d) return null;
		if (!hasOwn) {
			let unsafe = k === "__proto__";
			if (ctx.uk && (unsafe || k === "constructor")) return false;
			if (unsafe) {
				Object.defineProperty(t, k, {
					enumerable: true,
					configurable: true,
					writable: true
				});
				Object.defineProperty(m, k, {
					enumerable: true,
					configurable: true,
					writable: true
				});
			}
			m[k] = {
				t: i < key.length - 1 && type === 2 ? 3 : type,
				d: false,
				i: 0,
				c: Object.create(null)
			};
		}
	}
	state = m[k];
	if (state.t !== type && !(type === 1 && state.t === 3)) return null;
	if (type === 2) {
		if (!state.d) {
			state.d = true;
			t[k] = [];
		}
		t[k].push(t = Object.create(null));
		state.c[state.i++] = state = {
			t: 1,
			d: false,
			i: 0,
			c: Object.create(null)
		};
	}
	if (state.d) return null;
	state.d = true;
	if (type === 1) t = hasOwn ? t[k] : t[k] = Object.create(null);
	else if (type === 0 && hasOwn) return null;
	return [
		k,
		t,
		state.c
	];
}
function validateTablePeek(ctx, peek, ptr) {
	if (peek === null || ctx.uk === 2) TomlError.x(peek === null ? "trying to redefine an already defined table or value" : "document contains an unsafe property", ctx, ptr);
}
function parse(toml, options = {}) {
	let ctx = {
		s: toml,
		p: 0,
		d: options.maxDepth ?? 1e3,
		bi: options.integersAsBigInt ?? false,
		ld: options.useLegacyDate ?? true,
		uk: options.unsafeKeyBehaviour === "throw" ? 2 : options.unsafeKeyBehaviour === "drop" ? 1 : 0
	};
	let res = Object.create(null);
	let meta = Object.create(null);
	let tmp;
	let skipping = false;
	let tbl = res;
	let m = meta;
	if (toml.charCodeAt(0) === 65279) ctx.p++;
	skipVoid(ctx);
	while (ctx.p < toml.length) {
		if (toml.charCodeAt(ctx.p) === 91) {
			let isTableArray = toml.charCodeAt(++ctx.p) === 91;
			tmp = ctx.p += +isTableArray;
			skipping = false;
			let k = parseKey(ctx, 93);
			if (isTableArray) {
				if (toml.charCodeAt(ctx.p) !== 93) TomlError.x("expected end of table array declaration", ctx);
				ctx.p++;
			}
			let p = peekTable(ctx, k, res, meta, isTableArray ? 2 : 1);
			if (!p) {
				validateTablePeek(ctx, p, tmp);
				skipping = true;
			} else {
				m = p[2];
				tbl = p[1];
			}
		} else {
			tmp = ctx.p;
			let p = peekTable(ctx, parseKey(ctx), tbl, m, 0);
			if (!p && !skipping) validateTablePeek(ctx, p, tmp);
			skipVoid(ctx, true, true);
			let v = extractValue(ctx, void 0);
			if (p && !skipping) p[1][p[0]] = v;
		}
		skipVoid(ctx, true);
		if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 10 && (tmp !== 13 || toml.charCodeAt(ctx.p + 1) !== 10)) TomlError.x("each key-value declaration must be followed by an end-of-line", ctx);
		skipVoid(ctx);
	}
	return res;
}
"".isWellFormed;
// src/memstead/workspace.ts
const WORKSPACE_FILE = ".memstead/workspace.toml";
const MOUNTS_FILE = ".memstead/state/mounts.json";
const WORKSPACE_FORMAT = "memstead-git-branch-2";
const mountsSchema = object({
	format: _enum(["memstead-mounts-3", "memstead-mounts-4"], "expected \"memstead-mounts-3\" or \"-4\"; a newer format needs a newer memstead-loop"),
	mounts: _default(array(object({
		mem: string(),
		capability: string(),
		storage: discriminatedUnion("type", [
			object({
				type: literal("folder"),
				path: string()
			}),
			object({
				type: literal("git-branch"),
				gitdir: string(),
				branch: string()
			}),
			object({
				type: _enum([
					"archive",
					"cached-archive",
					"in-memory"
				]),
				path: optional(string())
			})
		])
	})), [])
});
function findWorkspace(start) {
	const from = (0, node_path.resolve)(start);
	const root = isFolder(from) && findUp(from, (folder) => (0, node_fs.existsSync)((0, node_path.join)(folder, ".memstead/workspace.toml")));
	if (root) return realPath(root);
	const cause = isFolder(from) ? `No ${WORKSPACE_FILE} in or above ${from}` : `The workspace ${from} is not a folder`;
	throw new require_start.Problem(`${cause}. Check out the repository first, set "workspace" to the folder that holds .memstead, or make one: memstead-loop init`);
}
function readSettings(root) {
	const text = new TextDecoder().decode(readFileUpTo(root, WORKSPACE_FILE, 1));
	try {
		return parse(text);
	} catch (error) {
		const [cause] = require_start.messageOf(error).split("\n");
		throw new require_start.Problem(`${WORKSPACE_FILE} is not valid TOML (${cause}).`, "Correct it, or restore it from git.");
	}
}
function readWorkspace(root) {
	const { format } = readSettings(root);
	if (format !== WORKSPACE_FORMAT) throw new require_start.Problem(`${WORKSPACE_FILE} has ${format ? `the format "${format}"` : "no format line"}, and this release reads only "${WORKSPACE_FORMAT}". Update memstead-loop if a newer engine wrote it; else restore it from git.`);
	const mounts = readFileUpTo(root, MOUNTS_FILE, 16);
	const read = readBindings(root);
	const declared = read.map(({ binding }) => binding);
	return {
		root,
		mounts: mounts ? parseJson(MOUNTS_FILE, mounts, mountsSchema).mounts : [],
		bindings: declared.filter((binding) => !("problem" in binding)),
		broken: declared.filter((binding) => "problem" in binding),
		notes: read.flatMap(({ notes }) => notes)
	};
}
const bindingIds = ({ bindings, broken }) => [...bindings, ...broken].map(({ id }) => id);
const bindingsInto = ({ bindings }, mem) => bindings.filter(({ destination_mem }) => destination_mem === mem).map(({ id }) => id);
function mountOf({ mounts }, mem) {
	const mount = mounts.find((it) => it.mem === mem);
	if (mount) return mount;
	const listed = mounts.slice(0, 10).map((it) => `"${it.mem}"`).join(", ") + (mounts.length > 10 ? " and more" : "");
	throw new require_start.Problem(`The mem "${mem}" is not in ${MOUNTS_FILE}, which lists ${listed || "none"}. Create it, or correct the name.`);
}
// src/memstead/mems.ts
const ANCHORS_FILE = ".memstead/anchors.json";
const CONFIG_FILE = ".memstead/config.json";
const CHANGELOG_FILE = ".memstead/changes.jsonl";
const META_BRANCH = "refs/heads/__MEMSTEAD";
const CHANGELOG_TAIL_BYTES = 65536;
const CHANGELOG_RESERVE_MEGABYTES = 1;
const START_BYTES = 65536;
const configSchema = object({ syncState: _default(record$2(string(), string()), {}) });
const memRepository = (root, { gitdir }) => {
	const path = (0, node_path.resolve)(root, gitdir);
	return path.endsWith(".git") && (0, node_fs.existsSync)((0, node_path.join)((0, node_path.dirname)(path), ".git")) ? (0, node_path.dirname)(path) : path;
};
const configInMemRepo = (mem) => `mems/${mem}/config.json`;
function limitOf(path) {
	if (path.endsWith(".memstead/anchors.json") || path.endsWith(".memstead/changes.jsonl")) return 256;
	return path.includes("state/advance/") ? 64 : 16;
}
const isOversize = (path, size) => size > limitOf(path) * MEGABYTE;
const parseBaselines = (name, config) => parseJson(name, config, configSchema).syncState;
const isEntityText = (text) => /^\uFEFF?---\r?\n(?:.+\r?\n)*?type:/.test(text);
const startBuffer = Buffer.allocUnsafe(START_BYTES);
function readStart(path) {
	const file = (0, node_fs.openSync)(path, "r");
	const length = (0, node_fs.readSync)(file, startBuffer, 0, START_BYTES, 0);
	(0, node_fs.closeSync)(file);
	return {
		text: startBuffer.toString("utf8", 0, length),
		isWhole: length < START_BYTES
	};
}
function entityFiles(folder, atRoot) {
	const skipped = [
		".memstead",
		".git",
		"node_modules"
	];
	return listFiles(folder, (name) => skipped.includes(name)).filter((path) => path.endsWith(".md") && !/(^|\/)README\.md$/.test(path)).filter((path) => !atRoot || isEntityText(readStart((0, node_path.join)(folder, path)).text)).sort();
}
function changelogToken(folder) {
	const path = (0, node_path.join)(folder, CHANGELOG_FILE);
	if (!(0, node_fs.existsSync)(path)) return "";
	const file = (0, node_fs.openSync)(path, "r");
	const { size } = (0, node_fs.fstatSync)(file);
	const tail = Buffer.allocUnsafe(Math.min(size, CHANGELOG_TAIL_BYTES));
	(0, node_fs.readSync)(file, tail, 0, tail.length, size - tail.length);
	(0, node_fs.closeSync)(file);
	for (const line of tail.toString().split("\n").reverse()) {
		const stamp = /^\{.*?"ts":\s*"([^"]+)".*\}\s*$/.exec(line)?.[1];
		if (stamp) return stamp;
	}
	return "";
}
function assertChangelogCapacity(root, path) {
	const maxMegabytes = limitOf(path) - CHANGELOG_RESERVE_MEGABYTES;
	if (((0, node_fs.statSync)((0, node_path.join)(root, path), { throwIfNoEntry: false })?.size ?? 0) <= maxMegabytes * 1048576) return;
	throw new require_start.Problem(`${path} is larger than the limit of ${maxMegabytes} MB.`, "Delete its oldest lines, and commit it.");
}
function readFolderMem(root, name, path, afterRun) {
	const folder = (0, node_path.resolve)(root, path);
	const prefix = pathPrefix(root, folder);
	const read = (file) => readFileUpTo(root, prefix + file, limitOf(file));
	const configFile = prefix + CONFIG_FILE;
	const config = read(CONFIG_FILE);
	if (!config) throw new require_start.Problem(`The mem "${name}" has no ${configFile}.`, `Commit and check out its folder, or mend ${MOUNTS_FILE}.`);
	if (!afterRun) assertChangelogCapacity(root, prefix + CHANGELOG_FILE);
	const hash = (0, node_crypto.createHash)("sha256");
	const add = (file, text) => hash.update(`${file}\0${text.replaceAll("\r\n", "\n")}\0`);
	const digest = () => hash.copy().digest("hex").slice(0, 20);
	for (const file of entityFiles(folder, folder === root)) {
		const { text, isWhole } = readStart(`${folder}/${file}`);
		add(file, isWhole ? text : `${read(file)}`);
	}
	const entities = digest();
	const anchors = read(ANCHORS_FILE);
	refuseCutAnchors(prefix + ANCHORS_FILE, anchors);
	if (anchors) add(ANCHORS_FILE, anchors.toString());
	return {
		name,
		token: changelogToken(folder),
		entities,
		content: digest(),
		baselines: parseBaselines(configFile, config)
	};
}
function refuseCutAnchors(name, bytes) {
	if (bytes?.toString("utf8", 0, 1024).trim()) decodeJson(name, bytes);
}
async function readBranchMems(repository, mems) {
	if (!(0, node_fs.existsSync)(repository)) throw new require_start.Problem(`The mem-repo ${repository} is missing. Clone it there, then fetch its branches: ${FETCH_BRANCHES}`);
	const configOf = (name) => `__MEMSTEAD:${configInMemRepo(name)}`;
	const names = mems.flatMap(([name, branch]) => [
		branch,
		configOf(name),
		`${branch}:${ANCHORS_FILE}`
	]);
	const sizes = await readSizes(repository, names);
	const objects = await readObjects(repository, names.map((it, at) => isOversize(it, sizes[at] ?? 0) ? "" : it));
	return mems.map(([name, branch], index) => require_start.attempt(() => {
		for (const at of [3 * index + 1, 3 * index + 2]) refuseOversize(names[at], sizes[at] ?? 0, limitOf(names[at]));
		const [tip, config, anchors] = objects.slice(3 * index, 3 * index + 3);
		if (!tip || !config) throw new require_start.Problem(`${repository} has no ${tip ? configOf(name) : branch}. Run there: ${FETCH_BRANCHES}`);
		refuseCutAnchors(`${branch}:${ANCHORS_FILE}`, anchors?.bytes);
		const content = tip.bytes.toString("latin1", 5, 25);
		return {
			name,
			token: tip.id,
			content,
			baselines: parseBaselines(configOf(name), config.bytes)
		};
	}));
}
const FETCH_BRANCHES = "git fetch --update-head-ok origin '+refs/heads/*:refs/heads/*'";
async function readMems(workspace, names, afterRun = false) {
	const mems = new Map();
	const branches = new Map();
	for (const name of new Set(names)) {
		await (0, node_timers_promises.setImmediate)();
		const mem = require_start.attempt(() => {
			const { storage } = mountOf(workspace, name);
			if (storage.type === "folder") return readFolderMem(workspace.root, name, storage.path, afterRun);
			if (storage.type !== "git-branch") return {
				name,
				token: "",
				content: "sealed",
				baselines: {}
			};
			const repository = memRepository(workspace.root, storage);
			branches.set(repository, [...branches.get(repository) ?? [], [name, storage.branch]]);
		});
		if (mem) mems.set(name, mem);
	}
	for (const [repository, wanted] of branches) {
		const found = await readBranchMems(repository, wanted).catch(require_start.asProblem);
		for (const [index, [name]] of wanted.entries()) mems.set(name, found instanceof require_start.Problem ? found : found[index]);
	}
	return (name) => require_start.orThrow(mems.get(name));
}
const isSyncedKey = (key) => key.endsWith("#synced");
// src/memstead/mem-files.ts
const entityIdOf = (mem, file) => `${mem}--${file.slice(0, -3)}`.normalize();
function locate(workspace, mem, file = "") {
	const [{ root }, { storage }] = [workspace, mountOf(workspace, mem)];
	if (storage.type !== "git-branch") return { path: pathPrefix(root, (0, node_path.resolve)(root, storage.path ?? "")) + file };
	const [branch, path] = file === ".memstead/config.json" ? [META_BRANCH, configInMemRepo(mem)] : [storage.branch, file];
	return {
		repository: memRepository(root, storage),
		branch,
		path
	};
}
async function readStoredFiles(workspace, mem, files) {
	const { repository } = locate(workspace, mem);
	const names = files.map(({ path, branch }) => branch ? `${branch}:${path}` : "");
	const blobs = repository ? await readObjects(repository, names) : [];
	return files.map(({ path, branch }, at) => branch ? blobs[at]?.bytes : readFileUpTo(workspace.root, path, limitOf(path)));
}
async function readMemFile(workspace, mem, file) {
	const { path, branch } = locate(workspace, mem, file);
	const [bytes] = await readStoredFiles(workspace, mem, [{
		path,
		branch
	}]);
	return {
		name: branch ? `${branch}:${path}` : path,
		bytes
	};
}
async function writeMemFile(workspace, mem, file, bytes, message) {
	const { path, branch, repository: folder } = locate(workspace, mem, file);
	if (folder && branch) await commitToBranch({ folder }, branch, await storeFiles({ folder }, { [path]: bytes }), message);
	else writeFileAtomically((0, node_path.join)(workspace.root, path), bytes);
}
async function listEntityFiles(workspace, mem) {
	const { path, branch, repository } = locate(workspace, mem);
	if (!repository || !branch) return entityFiles((0, node_path.join)(workspace.root, path), path === "");
	return (await listTreePaths({ folder: repository }, branch)).filter((it) => it.endsWith(".md"));
}
async function readEntities(workspace, mem) {
	const files = await listEntityFiles(workspace, mem);
	const { path, branch } = locate(workspace, mem);
	const texts = await readStoredFiles(workspace, mem, files.map((file) => ({
		path: path + file,
		branch
	})));
	return new Map(files.map((file, at) => [entityIdOf(mem, file), `${texts[at] ?? ""}`]));
}
async function readBaselines(workspace, mem) {
	const { name, bytes } = await readMemFile(workspace, mem, CONFIG_FILE);
	return bytes ? parseBaselines(name, bytes) : {};
}
async function writeBaselines(workspace, mem, baselines, why) {
	const config = JSON.parse(`${(await readMemFile(workspace, mem, CONFIG_FILE)).bytes}`);
	const syncState = sortedByKey({
		...config.syncState,
		...baselines
	});
	await writeMemFile(workspace, mem, CONFIG_FILE, encodeJson({
		...config,
		syncState
	}), why);
}
// src/memstead/anchors.ts
const anchorSchema = object({
	artifact: string(),
	grain: string(),
	class: string(),
	hash: nullish(string()),
	hash_source: nullish(string()),
	hash_stability: nullish(string()),
	span: nullish(string()),
	source: nullish(string()),
	binding: nullish(string())
});
const anchorsSchema$1 = object({ entities: _default(record$2(string(), array(anchorSchema)), {}) });
let recent = [];
function parseAnchors(name, bytes) {
	const known = bytes && recent.find((it) => it.bytes.equals(bytes));
	if (known) return known.anchors;
	if (!bytes?.toString().trim()) return [];
	const anchors = Object.entries(parseJson(name, bytes, anchorsSchema$1).entities).flatMap(([entity, rows]) => rows.map((row) => ({
		...row,
		entity
	})));
	recent = [{
		bytes,
		anchors
	}, ...recent.slice(0, 2)];
	return anchors;
}
async function readAnchors(workspace, mem) {
	const { name, bytes } = await readMemFile(workspace, mem, ANCHORS_FILE);
	return parseAnchors(name, bytes);
}
const identityOf = ({ entity, artifact, grain, class: kind, span, source }) => [
	entity,
	artifact,
	grain,
	kind,
	span,
	source
].join("\0");
const targetKey = ({ entity_id, entity = entity_id, artifact }) => `${entity}\0${artifact}`;
const isUrl = (artifact) => /^\w+:\/\//.test(artifact);
const isOnPath = ({ grain }) => grain !== "url" && grain !== "entity";
const isCutByEngine = (path) => /[@#]/.test(path);
const bearsHash = (anchor) => anchor.class === "anchored" || anchor.class === "derived";
function resolveAnchor(anchor, path, binding, isThere) {
	const sources = binding.sources.filter(isPathSource);
	const named = sources.filter(({ name }) => name === anchor.source);
	const joined = (it) => path.startsWith("../../") ? [] : it.map(({ pointer }) => node_path.posix.join(pointer, path));
	const candidates = [
		...joined(named),
		node_path.posix.normalize(path),
		...joined(sources)
	];
	return candidates.find(isThere) ?? candidates[0];
}
const pathOfAnchor = (root, anchor, binding) => resolveAnchor(anchor, artifactPath(anchor.artifact), binding, (path) => (0, node_fs.existsSync)((0, node_path.join)(root, path)));
async function readOwnAnchors(workspace, binding) {
	const hash = bindingHash(binding);
	const mem = binding.destination_mem;
	const entities = new Set((await listEntityFiles(workspace, mem)).map((file) => entityIdOf(mem, file)));
	const counts = (anchor) => (anchor.binding ?? hash) === hash && entities.has(anchor.entity.normalize());
	return (await readAnchors(workspace, mem)).filter(counts);
}
const readCoverage = async (workspace, binding) => matchAnchored(workspace.root, binding, await readOwnAnchors(workspace, binding));
function matchAnchored(root, binding, anchors) {
	const [direct, trees] = [new Set(), new Set()];
	for (const anchor of anchors) (anchor.grain === "tree" ? trees : direct).add(isOnPath(anchor) ? pathOfAnchor(root, anchor, binding) : artifactPath(anchor.artifact));
	if (trees.size === 0) return (artifact) => direct.has(artifact);
	return (artifact) => direct.has(artifact) || findUp(artifact, (path) => trees.has(path)) !== void 0;
}
const artifactPath = (artifact) => artifact.replace(/\/?([#@].*)?$/s, "");
// src/memstead/entity-text.ts
const withoutCodeBlocks = (text) => text.replace(/^ {0,3}(`{3,}|~{3,})[\s\S]*?^ {0,3}\1/gm, "");
const isBlank = (text) => `${text ?? ""}`.trim() === "";
function hasConflictMarkers(text) {
	const markers = withoutCodeBlocks(text).match(/^(<{7} |={7}(?=\s*$)|>{7} )/gm) ?? [];
	return /^[^<]*<[^=]*=[^>]*>/.test(markers.map((marker) => marker[0]).join(""));
}
function listLinks(mem, text) {
	return [...withoutCodeBlocks(text).replace(/`[^`\n]*`/g, "").matchAll(/\[\[([^[\]|#]+)[^[\]]*\]\]/g)].flatMap(([, target = ""]) => {
		const link = target.trim().replace(/\.md$/, "");
		return [link.replace(":", "--"), `${mem}--${link}`];
	});
}
function listPathWords(text) {
	return (withoutCodeBlocks(text).split(/^## .*/m).slice(1).join("\n").match(/[\p{L}\p{N}_./-]{3,}/gu) ?? []).filter((word) => word.includes(".") || word.includes("/")).map((word) => word.replace(/^(\.\/)+|(?<![.-])[.-]+$/g, ""));
}
// src/memstead/mem-locations.ts
function locateMems({ root, mounts }) {
	return {
		folders: mounts.flatMap(({ mem, storage }) => storage.type === "folder" ? [[mem, pathPrefix(root, realPath((0, node_path.resolve)(root, storage.path)))]] : []).sort(([, a], [, b]) => b.length - a.length),
		branches: mounts.flatMap(({ mem, storage }) => storage.type === "git-branch" ? [[mem, storage.branch.replace(/^(refs\/heads\/)?/, "refs/heads/")]] : [])
	};
}
const isEntityFile = (file = "") => file.endsWith(".md") && node_path.posix.basename(file) !== "README.md" && !/(^|\/)\.memstead\//.test(file);
function findMemFile({ folders, branches }, path, branch) {
	if (branch) {
		const isOwner = ([mem, own]) => branch === "refs/heads/__MEMSTEAD" ? path === configInMemRepo(mem) : branch === own;
		const mem = branches.find(isOwner)?.[0];
		return mem ? {
			mem,
			file: branch === "refs/heads/__MEMSTEAD" ? CONFIG_FILE : path
		} : void 0;
	}
	const [mem, prefix = ""] = folders.find(([, it]) => path.startsWith(it) && !path.startsWith(`${it}../`)) ?? [];
	const file = path.slice(prefix.length);
	const ownFiles = prefix === "" ? /^\.memstead\/[^/]+\.jsonl?$/ : /^\.memstead\/(?!locks\/)/;
	return mem && (file.endsWith(".md") || ownFiles.test(file)) ? {
		mem,
		file
	} : void 0;
}
function findEntityFile({ folders }, entity) {
	const [mem, prefix] = folders.find(([name]) => entity.startsWith(`${name}--`)) ?? [];
	return mem && `${prefix}${entity.slice(mem.length + 2)}.md`;
}
// src/memstead/integrity.ts
const LOSS_SHARE = .2;
const LOSS_COUNT = 2;
function refuseUnreadable({ name, file }, bytes) {
	if (!bytes) return;
	if (file === ".memstead/config.json") parseBaselines(name, bytes);
	else if (file === ".memstead/anchors.json") parseAnchors(name, bytes);
	else if (name.startsWith(".memstead/state/advance/")) parseAdvance(name, bytes);
	else if (isEntityFile(file) && !(0, node_buffer.isUtf8)(bytes)) throw new require_start.Problem(`${name} is not UTF-8 text.`);
	else if (isEntityFile(file) && hasConflictMarkers(`${bytes}`)) throw new require_start.Problem(`${name} has conflict markers.`);
}
const wasReadable = (change) => !(require_start.attempt(() => refuseUnreadable(change, change.before)) instanceof require_start.Problem);
function refuseDamage(change) {
	const { name, file, before, after, oversize } = change;
	if (oversize) refuseOversize(name, 1e400, limitOf(file ?? name));
	if (after && !before && file?.includes("�")) throw new require_start.Problem(`The name of ${name} is not UTF-8.`);
	if (file === ".memstead/anchors.json" && after && isBlank(after) && !isBlank(before)) throw new require_start.Problem(`${name} is empty.`);
	if (isEntityFile(file) && !isBlank(after) && isEntityText(`${before}`) && !isEntityText(`${after}`)) throw new require_start.Problem(`${name} has lost its front matter.`);
	if (wasReadable(change)) refuseUnreadable(change, after);
}
async function refuseLoadErrors(engine, root, changes) {
	const changed = new Set(changes.filter(wasReadable).flatMap(({ name, file }) => [name, file]));
	for (const { file, error } of await engine.loadErrors()) {
		const name = relativePath(root, (0, node_path.resolve)(root, file));
		if (changed.has(name)) throw new require_start.Problem(`The engine cannot load ${name}: ${error}`);
	}
}
function sortEntityChanges(mem, changes) {
	const entities = changes.flatMap((it) => it.mem === mem && it.file && isEntityFile(it.file) ? {
		...it,
		id: entityIdOf(mem, it.file)
	} : []);
	return {
		created: entities.filter(({ before, after }) => isBlank(before) && !isBlank(after)),
		rewritten: entities.filter(({ before, after }) => !isBlank(before) && !isBlank(after)),
		deleted: entities.filter(({ before, after }) => !isBlank(before) && isBlank(after))
	};
}
function listLostEntities(workspace, binding, { created, deleted }, anchors, notGone = new Set()) {
	const { root } = workspace;
	const entitiesOf = (list) => new Set(list.map(({ entity }) => entity));
	const [hadAnchor, hasAnchor] = [entitiesOf(anchors.before), entitiesOf(anchors.after)];
	const suspects = new Set([...deleted.map(({ id }) => id), ...[...hadAnchor].filter((id) => !hasAnchor.has(id))]);
	const createdTexts = new Set(created.map(({ after }) => wordsOf(after)));
	for (const { id, before } of deleted) if (createdTexts.has(wordsOf(before))) suspects.delete(id);
	const isThere = (path) => notGone.has(path) || (0, node_fs.existsSync)((0, node_path.join)(root, path));
	const hasSource = entitiesOf(anchors.before.filter((it) => suspects.has(it.entity) && (!isOnPath(it) || isThere(pathOfAnchor(root, it, binding)))));
	return [...suspects].filter((id) => hasSource.has(id) || !hadAnchor.has(id));
}
const isMassLoss = (lostCount, total) => lostCount > Math.max(LOSS_COUNT, total * LOSS_SHARE);
async function countEntitiesBefore(workspace, mem, { created, deleted }) {
	return (await listEntityFiles(workspace, mem)).length + deleted.filter(({ after }) => !after).length - created.length;
}
async function findMassLoss(workspace, binding, entities, anchors) {
	const lost = listLostEntities(workspace, binding, entities, anchors);
	const total = lost.length > 0 ? await countEntitiesBefore(workspace, binding.destination_mem, entities) : 0;
	return isMassLoss(lost.length, total) ? {
		lost,
		total
	} : void 0;
}
const normalizeEntity = (bytes) => `${bytes ?? ""}`.replace(/^\uFEFF?---\r?\n[\s\S]*?\n---/, (matter) => matter.replace(/^(last_modified|created_date):.*$/gm, "")).replace(/\s+/g, " ").trim();
const normalizeAnchors = (bytes) => `${bytes ?? ""}`.replace(/"at":\s*"[^"]*"|("(?:[^"\\]|\\.)*")|\s+/g, "$1");
const withoutSpace = (text) => text.replace(/\s+/g, "");
const wordsOf = (bytes) => withoutSpace(normalizeEntity(`${bytes ?? ""}`.replace(/\[\[[^\]]*\]\]|^# .*/gm, "[[]]")));
function isCosmetic({ file, before, after }) {
	const normalize = isEntityFile(file) ? normalizeEntity : normalizeAnchors;
	return normalize(before) === normalize(after);
}
// src/memstead/write-scope.ts
function drawBoundary(workspace, binding) {
	const mem = binding.destination_mem;
	const archived = archivesSource(binding) ? sourceMems({
		...binding,
		reference_mems: []
	}).map((it) => it.mem) : [];
	return {
		mem,
		mems: [mem, ...archived],
		files: [
			...bindingsInto(workspace, mem).map(advanceFile),
			markerFile(binding.id),
			...archived.length > 0 ? [MOUNTS_FILE, WORKSPACE_FILE] : []
		],
		...locateMems(workspace)
	};
}
const mcpEntrySchema = object({
	actor: literal("agent"),
	kind: string(),
	entity: string()
});
const LINK = /\[\[[^[\]]*\]\]/g;
function isLinkRewrite({ file, before, after }, mem) {
	if (!isEntityFile(file) || !before || !after) return false;
	const isToMem = (link) => ["--", ":"].some((separator) => link.startsWith(`[[${mem}${separator}`));
	const linksOf = (bytes) => `${`${bytes}`.match(LINK)?.filter(isToMem) ?? ""}`;
	const proseOf = (bytes) => `${bytes}`.replace(/^\uFEFF?---\r?\n[\s\S]*?\n---/, "").replace(LINK, (link) => isToMem(link) ? "[[]]" : link).split("\n").map(withoutSpace).filter((line) => line !== "" && !line.startsWith("#")).sort().join("\n");
	return linksOf(before) !== linksOf(after) && proseOf(before) === proseOf(after);
}
function isBookkeeping({ file, before, after }) {
	if (file === ".memstead/changes.jsonl") return `${after}`.startsWith(`${before ?? ""}`);
	const settingsOf = (bytes) => withoutSpace(`${bytes}`).replace(/,"mutationStamp":\{[^}]*\}/, "");
	return file === ".memstead/config.json" && settingsOf(before) === settingsOf(after);
}
function matchMcpEdits(mem, changes) {
	const { before, after } = changes.find((change) => change.mem === mem && change.file === ".memstead/changes.jsonl") ?? {};
	const earlierLines = new Set(`${before ?? ""}`.split("\n"));
	const entries = `${after ?? ""}`.split("\n").filter((line) => !earlierLines.has(line)).flatMap((line) => {
		const entry = require_start.attempt(() => parseJson("", Buffer.from(line), mcpEntrySchema));
		return entry instanceof require_start.Problem ? [] : {
			...entry,
			entity: entry.entity.normalize()
		};
	});
	const edited = new Set(entries.map(({ entity }) => entity));
	const newIds = new Set(entries.filter(({ kind }) => kind === "rename").map(({ entity }) => entity));
	return ({ file = "", after: text }) => edited.has(entityIdOf(mem, file)) || newIds.size > 0 && (!text || listLinks(mem, `${text}`).some((id) => newIds.has(id)));
}
function selectOwnChanges(boundary, changes) {
	const rootMem = boundary.folders.find(([, prefix]) => prefix === "")?.[0];
	const isSource = ({ mem, file, before, after }) => mem === rootMem && file?.endsWith(".md") && !isEntityText(`${before ?? after}`);
	const rewrites = new Set(changes.filter((change) => change.mem !== boundary.mem && isLinkRewrite(change, boundary.mem)));
	const relinked = new Set([...rewrites].map(({ mem }) => mem));
	const isOfRelinkedMem = (change) => relinked.has(change.mem) && isBookkeeping(change);
	const isMcpEdit = boundary.isMcpOnly && boundary.folders.some(([mem]) => mem === boundary.mem) && matchMcpEdits(boundary.mem, changes);
	return changes.filter((change) => {
		if (isMcpEdit && change.mem === boundary.mem && isEntityFile(change.file)) return isMcpEdit(change);
		if (change.mem === void 0) return boundary.files.includes(change.name);
		return !isSource(change) && (boundary.mems.includes(change.mem) || rewrites.has(change) || isOfRelinkedMem(change));
	});
}
function findScratchFiles(changes) {
	const plain = changes.filter(({ file, before, after }) => isEntityFile(file) && (before ?? after) && !/^\uFEFF?---\s/.test(`${before ?? after}`));
	return plain.some(({ after }) => !after) ? [] : plain.filter(({ before }) => !before);
}
// src/gate/diff.ts
async function findMovedBranches({ folder, tips }) {
	const now = await readBranches(folder);
	const moved = Object.keys({
		...tips,
		...now
	}).filter((branch) => tips[branch] !== now[branch]);
	const empty = moved.length > 0 ? await editTree({ folder }, void 0, []) : "";
	return moved.map((branch) => ({
		folder,
		branch,
		tree: tips[branch] ?? empty,
		from: tips[branch],
		to: now[branch]
	}));
}
async function diffBranch(place) {
	return diffTrees(place, place.tree, place.to ?? await editTree(place, void 0, []));
}
async function readChanges(root, boundary, place, differences) {
	const branch = "branch" in place ? place.branch : void 0;
	const changes = differences.map((difference) => {
		const { path, status, submodule, to } = difference;
		const fromRoot = branch ? path : relativePath(root, (0, node_path.join)(place.folder, path));
		const name = branch ? `${branch.replace("refs/heads/", "")}:${path}` : fromRoot;
		const isPlain = !submodule && (status === "D" || to !== void 0);
		return {
			...difference,
			place,
			name,
			...isPlain && findMemFile(boundary, fromRoot, branch)
		};
	});
	const wanted = changes.filter(({ mem, name }) => mem !== void 0 || boundary.files.includes(name));
	if (wanted.length === 0) return changes;
	const sizes = await readSizes(place.folder, wanted.map(({ to }) => to?.id ?? ""), place.env);
	for (const [index, change] of wanted.entries()) change.oversize = isOversize(change.file ?? change.name, sizes[index] ?? 0);
	const ids = wanted.flatMap(({ from, to, oversize }) => [from?.id ?? "", !oversize && to?.id || ""]);
	const blobs = await readObjects(place.folder, ids, place.env);
	for (const [index, change] of wanted.entries()) Object.assign(change, {
		before: blobs[2 * index]?.bytes,
		after: blobs[2 * index + 1]?.bytes
	});
	return changes;
}
const isContent = ({ file }) => isEntityFile(file) || file === ".memstead/anchors.json";
async function collectWork(root, boundary, checkpoint, scan = diffWorkTree) {
	const { workTrees, memRepos } = checkpoint;
	const movedBranches = (await Promise.all(memRepos.map(findMovedBranches))).flat();
	const isMemRepo = (change) => memRepos.some(({ folder }) => folder === (0, node_path.join)(root, change.name));
	const reading = [...workTrees.map(async (place) => readChanges(root, boundary, place, await scan(place))), ...movedBranches.map(async (place) => readChanges(root, boundary, place, await diffBranch(place)))];
	const changes = (await Promise.all(reading)).flat().filter((change) => !isMemRepo(change));
	const isLogCommitted = workTrees.some(({ userCommits }) => userCommits?.paths.some((path) => path.endsWith(CHANGELOG_FILE)));
	const inside = new Set(selectOwnChanges(isLogCommitted ? {
		...boundary,
		isMcpOnly: false
	} : boundary, changes));
	const scratchFiles = findScratchFiles([...inside]);
	for (const change of scratchFiles) inside.delete(change);
	const isAllCosmetic = [...inside].filter(isContent).every((change) => !change.oversize && isCosmetic(change));
	const cosmetic = new Set(isAllCosmetic ? [...inside].filter((it) => isContent(it) || it.file === ".memstead/changes.jsonl") : []);
	const commits = await Promise.all(workTrees.map(async (it) => [it.folder, await readCommits$1(it)]));
	return {
		checkpoint,
		own: [...inside].filter((change) => !cosmetic.has(change)),
		strays: changes.filter((change) => !inside.has(change)),
		scratchFiles,
		cosmetic: [...cosmetic],
		movedBranches,
		commits: new Map(commits.flatMap(([folder, made]) => made ? [[folder, made]] : []))
	};
}
async function recollectWork(root, boundary, work) {
	const scan = (place) => diffForcedFiles({
		...place,
		forced: place.forced.filter((it) => !it.endsWith(".md"))
	});
	const { own, movedBranches } = await collectWork(root, boundary, work.checkpoint, scan);
	return {
		...work,
		own,
		movedBranches
	};
}
async function readBranchHistory({ movedBranches, checkpoint, commits }) {
	const logs = movedBranches.map(({ folder, from, to }) => to ? readPatches(folder, from ? [to, `^${from}`] : [to]) : "");
	for (const { folder, forced } of checkpoint.isShared ? checkpoint.workTrees : []) {
		const made = commits.get(folder);
		if (made && forced.length > 0) logs.push(readPatches(folder, [`${made.from}..${made.to}`], forced));
	}
	return (await Promise.all(logs)).join("\n").replace(/^(?:-|@@ ).*$/gm, "");
}
// src/runtime/job-files.ts
function readJobFile({ host, root }, name) {
	const file = (0, node_path.join)(host.jobFolder(root), name);
	return (0, node_fs.existsSync)(file) ? (0, node_v8.deserialize)((0, node_fs.readFileSync)(file)) : void 0;
}
function writeJobFile({ host, root }, name, value) {
	writeFileAtomically((0, node_path.join)(host.jobFolder(root), name), (0, node_v8.serialize)(value));
}
function getBranchFileName({ branch }, kind) {
	return `${kind}-${digestOf(branch ?? "")}`;
}
// src/gate/patches.ts
const placesOf = (changes) => [...new Set(changes.map(({ place }) => place))];
const changesAt = (place, changes) => changes.filter((change) => change.place === place);
const pathsAt = (place, changes) => changesAt(place, changes).map(({ path }) => path);
const listSavedPatches = (step) => readJobFile(step, "patches") ?? [];
async function savePatch(step, changes, name) {
	const file = (0, node_path.join)(step.host.lastingFolder(), name);
	for (const place of placesOf(changes)) {
		const patch = await formatPatch(place, place.tree, changesAt(place, changes));
		const heading = `# In ${place.folder}${"branch" in place ? `, on ${place.branch}` : ""}\n`;
		(0, node_fs.appendFileSync)(file, heading);
		(0, node_fs.appendFileSync)(file, await scanAndMaskSecrets(patch.toString("latin1")), "latin1");
	}
	writeJobFile(step, "patches", [...listSavedPatches(step), file]);
	return file;
}
const resetBranch = ({ folder, branch, from }) => updateRef(folder, branch, from);
async function restore(changes, staying) {
	for (const place of placesOf(changes)) {
		const entries = changesAt(place, changes).map((change) => change.entries.from);
		if (!("branch" in place)) await restoreFiles(place, changesAt(place, changes));
		else if (changesAt(place, staying).length === 0) await resetBranch(place);
		else await commitToBranch(place, place.branch, entries, "Put back what a run should not have changed");
	}
}
// src/git/files.ts
async function listStatusPaths(repository, args) {
	return (await gitList(repository, [
		"status",
		"--porcelain",
		"-z",
		"--no-renames",
		...args
	])).map((record) => record.slice(3));
}
async function listIgnored(repository, paths) {
	const { stdout } = await tryGit(repository, [
		"check-ignore",
		"-z",
		"--stdin"
	], { input: paths });
	return `${stdout}`.split("\0").filter(Boolean);
}
const FILE_KINDS = {
	tracked: ["--cached"],
	"tracked-with-submodules": ["--recurse-submodules"],
	untracked: ["--others", "--exclude-standard"],
	"untracked-or-ignored": ["--others"],
	modified: ["--modified"]
};
async function listCheckoutFiles(directory, kinds, pathspecs = []) {
	const flags = kinds.flatMap((kind) => FILE_KINDS[kind]);
	return [...new Set(await gitList(directory, [
		"ls-files",
		"-z",
		...flags,
		"--",
		...pathspecs
	]))];
}
async function readAttribute(repository, name, paths) {
	return (await gitList(repository, [
		"check-attr",
		"-z",
		"--stdin",
		name
	], { input: paths })).filter((_, index) => index % 3 === 2);
}
async function stageFiles(repository, paths) {
	if (paths.length > 0) await git(repository, [
		"update-index",
		"--add",
		"--remove",
		"-z",
		"--stdin"
	], { input: paths });
}
async function markUnchanged(repository, paths) {
	if (paths.length > 0) await git(repository, [
		"update-index",
		"--assume-unchanged",
		"-z",
		"--stdin"
	], { input: paths });
}
// src/runtime/step-context.ts
const runFolder = ({ host, root }, runId) => (0, node_path.join)(host.jobFolder(root), runId);
// src/gate/snapshot.ts
function listMemRepos(root, mounts) {
	const folders = mounts.flatMap(({ storage }) => storage.type === "git-branch" ? memRepository(root, storage) : []);
	return [...new Set(folders)].filter(node_fs.existsSync);
}
async function assertNotInLfs(directory, files) {
	const repository = findRepository(directory);
	if (!repository) return;
	const input = files.map((file) => pathPrefix(repository, directory) + file);
	const filters = await readAttribute(repository, "filter", input);
	const tracked = input.filter((_, index) => filters[index] === "lfs");
	if (tracked.length === 0) return;
	throw new require_start.Problem(`.gitattributes puts ${listSome(tracked)} in Git LFS, where the loop can neither check nor push a mem's files.`, "Add a line \"PATTERN !filter !diff !merge !text\" for each, run \"git add --renormalize .\", and commit.");
}
async function takeCheckpoint(step, claim) {
	const { root } = step;
	const { boundary, mounts, repositories, run } = claim;
	const topOf = (folder) => findRepository(folder) ?? (relativePath(root, folder).startsWith("..") ? folder : root);
	const prefix = boundary.folders.find(([mem]) => mem === boundary.mem)?.[1];
	const memFolder = prefix === void 0 ? void 0 : realPath((0, node_path.resolve)(root, prefix));
	const memRepos = listMemRepos(root, mounts);
	await Promise.all([assertNotInLfs(root, boundary.files), memFolder && assertNotInLfs(memFolder, [
		"*.md",
		".memstead/anchors.json",
		".memstead/changes.jsonl",
		".memstead/config.json"
	])]);
	const ours = new Set([topOf(root), topOf(memFolder ?? root)]);
	function listForcedPaths(top) {
		const literal = (path) => `:(literal)${relativePath(top, path)}`;
		const escapedPrefix = pathPrefix(top, memFolder ?? top).replace(/[*?[\\]/g, "\\$&");
		const inMem = (magic, glob) => `:(${magic})${escapedPrefix}${glob}`;
		const memFiles = [
			inMem("glob", "**/*.md"),
			inMem("glob", ".memstead/*"),
			inMem("glob,exclude", "**/node_modules/**")
		];
		return [...top === topOf(root) ? boundary.files.map((file) => literal((0, node_path.join)(root, file))) : [], ...memFolder && top === topOf(memFolder) ? memFiles : []];
	}
	const tops = [...new Set([...ours, ...repositories])].filter((top) => !memRepos.includes(top));
	const save = async (top, index) => ({
		...await saveWorkTree(top, (0, node_path.join)(runFolder(step, run.id), `checkpoint-${index}`), listForcedPaths(top)),
		holdsWorkspace: ours.has(top)
	});
	return {
		isShared: !step.host.isRunner,
		workTrees: await Promise.all(tops.map(save)),
		memRepos: await Promise.all(memRepos.map(async (folder) => ({
			folder,
			tips: await readBranches(folder)
		})))
	};
}
async function refreshCheckpoint(checkpoint) {
	if (!checkpoint.isShared) return checkpoint;
	return {
		...checkpoint,
		workTrees: await Promise.all(checkpoint.workTrees.map(includeUserCommits))
	};
}
// src/gate/rollback.ts
async function unstagePaths(place, paths) {
	const selected = new Set(paths);
	for (const path of place.userCommits?.paths ?? []) selected.delete(path);
	if (selected.size > 0) await restoreIndex(place, (path) => selected.has(path));
}
function describeSharedHead({ commits }, { folder, userCommits }) {
	const made = commits.get(folder);
	const start = userCommits?.head ?? made?.from;
	if (!made || made.to === start) return [];
	const message = `The command moved HEAD from ${start} to ${made.to}, where it stays. Review that before you push.`;
	return [require_start.toNote("warning", message)];
}
async function restoreGit(work, place, stay) {
	if (work.checkpoint.isShared) return stay ? [] : describeSharedHead(work, place);
	const made = work.commits.get(place.folder);
	const kept = new Set(stay ? made?.paths : made?.pushedPaths);
	if (made && !stay) await restoreHead(place, made.pushed);
	await restoreIndex(place, (path) => !kept.has(path));
	if (!made || stay || made.to === made.pushed) return [];
	return [require_start.toNote("notice", `HEAD was moved back from ${made.to}, which the run had committed or checked out.`)];
}
async function rollBack(step, boundary, { checkpoint }) {
	const work = await collectWork(step.root, boundary, await refreshCheckpoint(checkpoint));
	const isOwnBranch = ({ branch }) => boundary.branches.some(([mem, name]) => name === branch && boundary.mems.includes(mem));
	const branches = work.movedBranches.filter((place) => isOwnBranch(place) || !checkpoint.isShared && changesAt(place, work.strays).length === 0);
	const undone = [
		...work.own,
		...work.cosmetic,
		...branches.flatMap((place) => changesAt(place, work.strays))
	];
	const patch = undone.length > 0 ? await savePatch(step, undone, "rolled-back.patch") : void 0;
	await restore(undone, checkpoint.isShared ? work.strays : []);
	for (const place of branches) await resetBranch(place);
	const whose = checkpoint.isShared ? "Its changes, with any edits of yours to the same mem," : "Its changes";
	const notes = patch ? [require_start.toNote("notice", `The run was rolled back. ${whose} are saved in ${patch}.`)] : [];
	for (const place of work.checkpoint.workTrees.filter(({ holdsWorkspace }) => holdsWorkspace)) {
		notes.push(...await restoreGit(work, place, false));
		const made = work.commits.get(place.folder);
		if (checkpoint.isShared) await unstagePaths(place, pathsAt(place, undone));
		if (checkpoint.isShared && made && made.to !== made.from) {
			const message = `The commits ${made.from}..${made.to} may hold the refused work. Review them before you push.`;
			notes.push(require_start.toNote("warning", message));
		} else if (made && made.pushed !== made.from) notes.push(require_start.toNote("error", `The run pushed ${made.pushed} itself, past the gate. Revert it on the remote.`));
	}
	return notes;
}
// src/status/added-lines.ts
const linesOf = (bytes) => `${bytes ?? ""}`.split("\n").map((line) => line.trim());
function showsAny(wrote, files) {
	return wrote.some(({ lines }, index) => {
		if (lines.length === 0) return files[index] === void 0;
		const present = new Set(linesOf(files[index]).map(digestOf));
		return lines.every((line) => present.has(line));
	});
}
const showsInCheckout = async (workspace, { mem, wrote }) => wrote.length > 0 && showsAny(wrote, await readStoredFiles(workspace, mem, wrote));
// src/publish/added-lines.ts
const FILES_KEPT = 6;
const LINES_KEPT = 4;
const BRANCHES_SEARCHED = 3;
function findAddedLines({ name, path, place, before, after }) {
	const where = "branch" in place ? {
		path,
		branch: place.branch
	} : { path: name };
	if (!after) return {
		...where,
		lines: []
	};
	const old = new Set(linesOf(before));
	const longest = linesOf(after).filter((line) => line !== "" && !old.has(line) && !line.startsWith("last_modified:")).sort((a, b) => b.length - a.length).slice(0, LINES_KEPT);
	return longest.length > 0 ? {
		...where,
		lines: longest.map(digestOf)
	} : [];
}
function listAddedLines(changes) {
	const distinctive = [...changes.filter(({ file }) => file === CHANGELOG_FILE), ...changes.filter(({ file }) => isEntityFile(file))];
	return (distinctive.length > 0 ? distinctive : changes).slice(0, FILES_KEPT).flatMap(findAddedLines);
}
async function listNewestTips(repository) {
	const tips = await listRemoteTips(repository);
	const lastDate = tips[2]?.[0];
	return tips.filter(([date], at) => at < BRANCHES_SEARCHED || date === lastDate).map(([, commit]) => commit);
}
async function wasPushed(root, wrote) {
	const repository = findRepository(root);
	if (!repository || wrote.some(({ branch }) => branch)) return false;
	for (const commit of await listNewestTips(repository)) if (showsAny(wrote, (await readObjects(repository, wrote.map(({ path }) => `${commit}:./${pathPrefix(repository, root)}${path}`))).map((blob) => blob?.bytes))) return true;
	return false;
}
// src/publish/stale.ts
async function isStale(step, { sources }, status, boundary) {
	const { host, root, branch } = step;
	const top = findRepository(root);
	if (!host.isRunner || !branch || !top) return false;
	const newer = await (await sources.repository(top)).readNewerCommits(branch).catch(require_start.asProblem);
	if (!newer || newer instanceof require_start.Problem) return false;
	if (Object.values(status.mem.baselines).some((baseline) => newer.commits.includes(baseline))) return true;
	return newer.paths.some((path) => {
		const name = relativePath(root, (0, node_path.join)(top, path));
		const { mem, file } = findMemFile(boundary, name) ?? {};
		return boundary.files.includes(name) || mem === boundary.mem && !(file === name && isEntityFile(file));
	});
}
// src/publish/none.ts
async function mayKeepCommits(work, place, earlierPaths) {
	const made = work.commits.get(place.folder);
	if (!made?.extendBranch) return false;
	const accepted = new Set([...work.own.filter((it) => it.place === place).map(({ path }) => path), ...earlierPaths]);
	if (!made.paths.every((path) => accepted.has(path))) return false;
	return !await findSecret(await readPatches(place.folder, [`${made.from}..${made.to}`]));
}
async function stageIgnoredFiles({ own }, place) {
	const changes = own.filter((change) => change.place === place && change.status !== "D");
	const configOf = ({ path, file }) => file ? path.slice(0, -file.length) + CONFIG_FILE : WORKSPACE_FILE;
	const asked = changes.flatMap((change) => [change.path, configOf(change)]);
	if (!place.git || asked.length === 0) return;
	const ignored = new Set(await listIgnored(place.folder, [...new Set(asked)]));
	const input = changes.filter((it) => ignored.has(it.path) && !ignored.has(configOf(it))).map((it) => it.path);
	await stageFiles(place.folder, input);
}
const leaveInCheckout = {
	syncWithRemote: async () => ({ notes: [] }),
	confirmMem: async (...given) => !await isStale(...given),
	async publish(_step, _claim, { work, changed }, earlierPaths) {
		const notes = [];
		let head;
		for (const place of work.checkpoint.workTrees.filter(({ holdsWorkspace }) => holdsWorkspace)) {
			const stay = await mayKeepCommits(work, place, earlierPaths);
			if (stay) head ??= work.commits.get(place.folder)?.to;
			notes.push(...await restoreGit(work, place, stay));
			if (changed) await stageIgnoredFiles(work, place);
		}
		return {
			to: "checkout",
			notes,
			head,
			wrote: listAddedLines(work.own)
		};
	}
};
// src/memstead/findings.ts
const FINDINGS_FOLDER = ".memstead/state/findings";
const findingsFile = (binding) => `${FINDINGS_FOLDER}/${binding}.json`;
const findingsSchema = object({ batches: _default(array(object({
	key: object({ binding_hash: string() }),
	recorded_at: string(),
	findings: array(object({
		class: string(),
		detail: _default(string(), ""),
		target: object({
			kind: string(),
			artifact: string(),
			entity: optional(string()),
			section: optional(string())
		})
	}))
})), []) });
const newestBatch = (batches) => batches.toSorted((a, b) => Number(a.recorded_at) - Number(b.recorded_at)).at(-1);
const PREPARATION_VERSIONS = [
	4,
	0,
	1,
	2,
	3,
	5,
	6,
	7,
	8,
	9,
	10,
	11,
	12,
	13,
	14,
	15,
	16
];
function currentBatch({ batches }, binding, engineHash) {
	if (batches.length === 0) return void 0;
	const under = (hash) => newestBatch(batches.filter(({ key }) => key.binding_hash === hash));
	let batch = under(engineHash);
	for (const version of PREPARATION_VERSIONS) batch ??= under(bindingHash(binding, version));
	return batch;
}
function openFindings(store, binding, accountedFor, engineHash) {
	const curated = coverageOf(binding) === "curated";
	return (currentBatch(store, binding, engineHash)?.findings ?? []).filter((finding) => finding.class !== "uncovered" || !(curated || accountedFor(finding.target.artifact)));
}
const uncoveredIn = (findings) => findings.filter((finding) => finding.class === "uncovered").map(({ target }) => target.artifact);
function withoutFindings(bytes, isDropped) {
	const store = JSON.parse(Buffer.from(bytes).toString());
	for (const batch of store.batches) batch.findings = batch.findings.filter((finding) => !isDropped(finding));
	return Buffer.from(JSON.stringify(store, null, 2));
}
// src/memstead/state-directories.ts
const CACHE_FOLDER = ".memstead.cache";
function ignoreStateFolders(root) {
	for (const folder of [CACHE_FOLDER, FINDINGS_FOLDER]) {
		const file = (0, node_path.join)(root, folder, ".gitignore");
		if (!(0, node_fs.existsSync)(file)) writeFileAtomically(file, "*\n");
	}
}
// src/memstead/lock.ts
const LOCK = {
	stale: 3e4,
	realpath: false
};
const WAIT = {
	factor: 1,
	minTimeout: 50,
	maxTimeout: 100,
	randomize: true
};
const RETRIES = 3e3;
async function lockWorkspace(root, name, retries = RETRIES) {
	ignoreStateFolders(root);
	(0, node_fs.accessSync)((0, node_path.join)(root, CACHE_FOLDER), node_fs.constants.W_OK);
	const { default: lockfile } = await Promise.resolve().then(() => require_start.__toESM(require("./proper-lockfile.js").default, 1));
	const lockfilePath = (0, node_path.join)(root, CACHE_FOLDER, `${name}.lock`);
	const settings = {
		...LOCK,
		retries: {
			...WAIT,
			retries
		},
		lockfilePath,
		onCompromised() {}
	};
	const release = await lockfile.lock(lockfilePath, settings).catch((error) => {
		throw new require_start.Problem(`Could not lock ${lockfilePath}: ${require_start.messageOf(error)}. Try again when other runs have ended.`);
	});
	return () => release().catch(() => {});
}
// src/git/fetch.ts
const FETCH_DEPTHS = [
	8,
	64,
	1024,
	0x7fffffff
];
const QUIET_FETCH = [
	"fetch",
	"--quiet",
	"--no-tags",
	"--no-write-fetch-head",
	"--no-recurse-submodules",
	"--no-auto-gc"
];
const REMOTE_LACKS_IT = /not our ref|couldn't find remote ref/i;
const FETCH_ADVICE = "Set github-token, so that git can reach \"origin\", or check out with fetch-depth: 0.";
async function deepenUntilFound(find, deepen, maxDepth = 1e400) {
	let found = await find();
	for (const depth of FETCH_DEPTHS) {
		if (found !== void 0 || depth > maxDepth) break;
		await deepen(depth);
		found = await find();
	}
	return found;
}
// src/publish/base-trailer.ts
const TRAILER_LINES = /^Memstead-Base: (.*)/gm;
async function digestMems({ remote, layout }, commit) {
	const entries = await listTreeRecords(remote, commit);
	return digestOf(entries.filter((entry) => layout.isWork(entry.slice(entry.indexOf("	") + 1))).join("\0"));
}
async function setBaseTrailer(to, message, baseTip, parent) {
	const text = message.replace(TRAILER_LINES, "").trimEnd();
	return `${text}${text.includes("\n") ? "\n" : "\n\n"}Memstead-Base: ${await digestMems(to, baseTip)} ${baseTip} ${parent}\n`;
}
function parseBaseTrailer(message) {
	const [match] = message.matchAll(TRAILER_LINES);
	const [digest, ...commits] = match?.[1]?.trim().split(" ") ?? [];
	const [baseTip, parent] = commits.every(isCommitId) ? commits : [];
	return digest ? {
		digest,
		baseTip,
		parent
	} : void 0;
}
// src/publish/escape.ts
const escapeRegExp = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
// src/publish/dropped-commits.ts
const NONE_DROPPED = {
	available: [],
	unavailable: []
};
const hasDropped = ({ available, unavailable }) => available.length + unavailable.length > 0;
async function readCommits({ remote }, ids) {
	const objects = await readObjects(remote.folder, ids, remote.env);
	return ids.map((id, index) => {
		const [header = "", ...paragraphs] = `${objects[index]?.bytes}`.split("\n\n");
		const message = paragraphs.join("\n\n");
		return {
			id,
			parents: header.match(/(?<=^parent )\w+/gm) ?? [],
			message,
			trailer: parseBaseTrailer(message)
		};
	});
}
async function filterDropped({ remote }, baseTip, commits) {
	const dropped = {
		available: [],
		unavailable: []
	};
	for (const commit of new Set(commits)) {
		if (await remote.hasRecentAncestor(baseTip, commit)) continue;
		if (!await remote.tryFetchDivergence(baseTip, commit)) dropped.unavailable.push(commit);
		else if (!await isAncestor(remote.folder, commit, baseTip)) dropped.available.push(commit);
	}
	return dropped;
}
async function findStartCommit(to, firstParents) {
	for (const { parents, trailer } of firstParents) {
		const [parent] = parents;
		if (!trailer || !parent || parents.length > 1) continue;
		if (trailer.baseTip ? trailer.parent === trailer.baseTip : trailer.digest === await digestMems(to, parent)) return parent;
	}
}
function isMergeOfBase({ base }, { parents, message }) {
	const name = escapeRegExp(base.replace("refs/heads/", ""));
	const subject = new RegExp(`^Merge (${name} into |branch '${name}'|remote-tracking branch '[^/']+/${name}')`);
	return parents.length > 1 && subject.test(message);
}
async function listNewBaselines({ remote, layout }, baseTip, tip) {
	const differences = await diffTrees(remote, await remote.findMergeBase(baseTip, tip) ?? baseTip, tip);
	const baselines = [];
	for (const { path, from, to } of differences) {
		if (layout.findMemFile(path)?.file !== ".memstead/config.json") continue;
		const [before = [], after = []] = (await readObjects(remote.folder, [from?.id ?? "", to?.id ?? ""], remote.env)).map((blob) => {
			const parsed = blob ? require_start.attempt(() => parseBaselines(path, blob.bytes)) : {};
			return parsed instanceof require_start.Problem ? [] : Object.values(parsed);
		});
		baselines.push(...after.filter((baseline) => isCommitId(baseline) && !before.includes(baseline)));
	}
	return baselines;
}
async function findDroppedCommits(to, baseTip, tip) {
	const { remote } = to;
	const [{ parents, trailer }] = await readCommits(to, [tip]);
	if (trailer?.baseTip && trailer.parent === parents[0] && await remote.hasRecentAncestor(baseTip, trailer.baseTip)) return NONE_DROPPED;
	await remote.fetchDivergence(baseTip, [tip]);
	const range = [tip, `^${baseTip}`];
	const commits = await readCommits(to, await listCommits(remote, range));
	const firstParents = await readCommits(to, await listCommits(remote, range, { firstParent: true }));
	const startCommit = await findStartCommit(to, firstParents);
	const dropped = await filterDropped(to, baseTip, [
		...startCommit ? [startCommit] : [],
		...commits.filter((commit) => isMergeOfBase(to, commit)).flatMap((commit) => commit.parents.slice(1)),
		...firstParents.flatMap((commit) => commit.trailer?.baseTip ?? [])
	]);
	if (firstParents.every((commit) => !commit.trailer || commit.trailer.baseTip)) return dropped;
	const { available } = await filterDropped(to, baseTip, (await listNewBaselines(to, baseTip, tip)).filter((baseline) => !commits.some(({ id }) => id === baseline)));
	return {
		...dropped,
		available: [...dropped.available, ...available]
	};
}
// src/publish/merge/trees.ts
function keyOf({ layout }, path) {
	const found = layout.findMemFile(path);
	return found ? `mems/${found.mem}/${found.file}` : `files/${path}`;
}
async function readDifferences(merge) {
	const { store, layout, base } = merge;
	const [ours, theirs] = await Promise.all([diffTrees(store, base, merge.ours), diffTrees(store, base, merge.theirs)]);
	const ourPaths = new Set(ours.map(({ path }) => path));
	const mems = [...new Set(ours.map(({ path }) => layout.findMemFile(path)?.mem))].filter((mem) => mem !== void 0);
	return {
		...merge,
		ourChanges: ours,
		theirPaths: theirs.map(({ path }) => path),
		ourPaths,
		mems
	};
}
async function mergeTrees(merges, synced = {}) {
	const parts = await Promise.all(merges.map(readDifferences));
	const mems = [...new Set(parts.flatMap((part) => part.mems))];
	const listContested = ({ layout, ourPaths, theirPaths }) => theirPaths.filter((path) => ourPaths.has(path) || mems.includes(layout.findMemFile(path)?.mem ?? ""));
	const isContested = parts.some((part) => listContested(part).length > 0);
	const toMerge = parts.map((part) => {
		const work = [...part.ourPaths, ...Object.keys(synced)].filter(part.layout.isWork);
		return isContested ? [...new Set([
			...listContested(part),
			...work,
			...mems.flatMap(part.layout.listCoreFiles)
		])] : [];
	});
	const pathsOf = (index) => toMerge[index] ?? [];
	const sides = [
		{},
		{},
		{}
	];
	for (const [index, part] of parts.entries()) {
		const paths = pathsOf(index);
		for (const [side, tree] of paths.length > 0 ? [
			part.base,
			part.ours,
			part.theirs
		].entries() : []) {
			const names = paths.map((path) => `${tree}:${path}`);
			const blobs = await readObjects(part.store.folder, names, part.store.env);
			for (const [at, path] of paths.entries()) if (blobs[at]) sides[side][keyOf(part, path)] = blobs[at].bytes;
		}
	}
	const { files = {}, conflicts = [] } = isContested ? await mergeSides(sides, synced) : {};
	const trees = [];
	for (const [index, part] of parts.entries()) {
		const paths = new Set(pathsOf(index));
		const ourEntries = new Map(part.ourChanges.map(({ path, entries }) => [path, entries.to]));
		const entries = [...ourEntries].flatMap(([path, entry]) => paths.has(path) ? [] : entry);
		const written = {};
		for (const path of paths) {
			const [bytes, ours, theirs] = [
				files,
				sides[1],
				sides[2]
			].map((side) => side[keyOf(part, path)]);
			if (bytes === theirs) continue;
			if (bytes === ours && ourEntries.has(path)) entries.push(ourEntries.get(path));
			else if (bytes) written[path] = bytes;
			else entries.push(`0 ${"0".repeat(part.theirs.length)}\t${path}`);
		}
		trees.push(await editTree(part.store, part.theirs, [...entries, ...await storeFiles(part.store, written)]));
	}
	return {
		trees,
		conflicts: parts.flatMap((part, index) => pathsOf(index).filter((path) => conflicts.includes(keyOf(part, path))))
	};
}
async function mergeSides(sides, synced) {
	const { mergeFiles } = await Promise.resolve().then(() => require("./files.js"));
	const byKey = Object.entries(synced).map(([path, files]) => [`files/${path}`, files]);
	try {
		return mergeFiles(...sides, Object.fromEntries(byKey));
	} catch (error) {
		throw new require_start.Problem(`The work cannot be merged with the branch: ${require_start.messageOf(error)} Mend that file on the branch.`);
	}
}
// src/publish/branch.ts
const LATE_COMMITS = 64;
const PARKED_ID_LENGTH = 8;
function nameWorkBranch(workspace, base) {
	return `refs/heads/memstead-loop-${base.replace("refs/heads/", "").replace(/[^\w-]+/g, "-").slice(0, 40)}-${digestOf(`${workspace}\0${base}`).slice(0, 6)}`;
}
const nameParkedBranch = (branch, runId) => `${branch}-parked-${runId.slice(0, PARKED_ID_LENGTH)}`;
const nameCurrentBranch = (branch, pull) => pull?.predecessor ? `${branch}-after-${pull.predecessor}` : branch;
const parsePredecessor = (ref) => Number(/-after-(\d+)$/.exec(ref)?.[1]) || void 0;
const namePullRef = (number) => `refs/pull/${number}/head`;
const toDeletions = (branches) => branches.map(([ref, replaces]) => ({
	ref,
	commit: "",
	replaces
}));
async function fetchTips({ remote, base, branch }, pull) {
	const pullRef = pull?.state === "merged" || pull?.state === "closed" ? namePullRef(pull.number) : void 0;
	const depth = pull?.state === "open" ? FETCH_DEPTHS[0] : 1;
	const tips = await remote.fetchTips([base], [branch, ...pullRef ? [pullRef] : []], depth);
	const current = nameCurrentBranch(branch, pull);
	const parked = Object.entries(tips).filter(([ref]) => ref === nameParkedBranch(branch, ref.slice(-8)));
	const replaced = Object.entries(tips).filter(([ref]) => {
		const predecessor = parsePredecessor(ref);
		return ref === nameCurrentBranch(branch, { predecessor }) && (predecessor ?? 0) < (pull?.predecessor ?? 0);
	});
	return {
		base: tips[base],
		branch: tips[current],
		pull,
		pullHead: pullRef && tips[pullRef],
		parked,
		replaced,
		hasNewerBranch: Object.keys(tips).some((ref) => ref !== base && (parsePredecessor(ref) ?? 0) > (pull?.predecessor ?? 0))
	};
}
async function commitWork(to, baseTip, tree, parents, message) {
	return commitTree(to.remote, tree, parents, await setBaseTrailer(to, message, baseTip, parents[0]));
}
const listWorkDifferences = async ({ remote, layout }, from, to) => (await diffTrees(remote, from, to)).filter(({ path }) => layout.isWork(path));
async function findFork({ remote, base, branch }, baseTip, commit) {
	const fork = await remote.findMergeBase(baseTip, commit);
	if (!fork) throw new require_start.Problem(`${branch} shares no history with ${base}. Delete it on the remote.`);
	return fork;
}
async function mergeBaseIntoBranch(to, baseTip, tip) {
	const isCurrent = parseBaseTrailer(await readMessage(to.remote, tip))?.digest === await digestMems(to, baseTip);
	const fork = isCurrent ? baseTip : await findFork(to, baseTip, tip);
	if (isCurrent || (await listWorkDifferences(to, fork, baseTip)).length === 0) return {
		commit: tip,
		conflicts: []
	};
	const { trees, conflicts } = await mergeTrees([{
		store: to.remote,
		layout: to.layout,
		base: fork,
		ours: tip,
		theirs: baseTip
	}]);
	const others = conflicts.filter((path) => !to.layout.isWork(path));
	if (others.length > 0) throw new require_start.Problem(`A commit on ${to.branch} conflicts with ${to.base} in ${listSome(others)}. Resolve that there.`);
	const message = `Merge ${to.base.replace("refs/heads/", "")} into the loop's work`;
	return {
		commit: await commitWork(to, baseTip, trees[0], [tip, baseTip], message),
		conflicts
	};
}
async function createContentFilter(to, baseTip, dropped) {
	if (!hasDropped(dropped)) return void 0;
	return (await Promise.resolve().then(() => require("./dropped-content.js"))).DroppedContentFilter.create(to, baseTip, dropped);
}
async function cherryPick(to, baseTip, onto, commits, filter) {
	let { commit, conflicts } = onto;
	for (const { id, parents, message, trailer } of await readCommits(to, commits)) {
		const sourceCommit = trailer?.parent === parents[0] ? trailer?.baseTip : void 0;
		const original = {
			before: parents[0],
			after: id,
			message,
			sourceCommit
		};
		const change = await filter?.filterChange(original) ?? original;
		const picked = await mergeTrees([{
			store: to.remote,
			layout: to.layout,
			base: change.before,
			ours: change.after,
			theirs: commit
		}]);
		const tree = picked.trees[0];
		conflicts = [...conflicts, ...picked.conflicts];
		if ((await diffTrees(to.remote, commit, tree)).length === 0) continue;
		commit = await copyCommit(to.remote, id, tree, commit, await setBaseTrailer(to, change.message, baseTip, commit));
	}
	return {
		commit,
		conflicts
	};
}
async function buildsOnEndedPull(to, { base, pullHead }, commit) {
	if (!commit || !pullHead) return false;
	if (commit === pullHead) return true;
	if (await to.remote.findMergeBase(commit, pullHead, [commit], LATE_COMMITS) !== pullHead) return false;
	const fork = await to.remote.findMergeBase(base, commit);
	return !fork || !await isAncestor(to.remote.folder, pullHead, fork);
}
async function listReplacedRanges({ remote, branch }, tips) {
	const { pull, replaced } = tips;
	if (replaced.length === 0) return [];
	const isPushed = tips.branch !== void 0 || pull?.state !== "replaced";
	const pullRefs = [...replaced.map(([ref]) => ref), ...isPushed ? [nameCurrentBranch(branch, pull)] : []].flatMap((ref) => parsePredecessor(ref) ?? []).map(namePullRef);
	const pullHeads = pullRefs.length > 0 ? await remote.fetchTips([], pullRefs) : {};
	const excluded = pullRefs.flatMap((ref) => pullHeads[ref] ?? []);
	return replaced.filter(([, tip]) => !excluded.includes(tip)).map(([, tip]) => ({
		tip,
		excluded
	}));
}
async function listParkedRanges(to, tips) {
	const parked = [];
	for (const [, commit] of tips.parked) if (!(tips.pull?.state === "closed" && await buildsOnEndedPull(to, tips, commit))) parked.push(commit);
	if (parked.length === 0) return [];
	return (await readCommits(to, await sortCommitsByTime(to.remote, parked))).map(({ id, parents }) => ({
		tip: id,
		excluded: parents
	}));
}
async function replayRanges(to, baseTip, onto, ranges, known) {
	const { remote } = to;
	const dropped = {
		available: [...new Set(known.flatMap(({ available }) => available))],
		unavailable: known.flatMap(({ unavailable }) => unavailable)
	};
	await remote.fetchDivergence(baseTip, [...ranges.map(({ tip }) => tip), ...dropped.available]);
	const commits = [];
	for (const { tip, excluded } of ranges) {
		const range = [
			tip,
			"--not",
			baseTip,
			...excluded,
			...dropped.available
		];
		commits.push(...await listReplayableCommits(remote, range));
	}
	return cherryPick(to, baseTip, onto, [...new Set(commits)], await createContentFilter(to, baseTip, dropped));
}
async function readBranchWork(to, tips) {
	const { base, branch, pull, pullHead } = tips;
	const hasEnded = await buildsOnEndedPull(to, tips, branch);
	const activeTip = hasEnded ? void 0 : branch;
	const droppedByBranch = activeTip ? await findDroppedCommits(to, base, activeTip) : NONE_DROPPED;
	const isRebuilt = hasDropped(droppedByBranch);
	const ranges = await listReplacedRanges(to, tips);
	if (hasEnded && pull?.state === "merged" && branch && pullHead && branch !== pullHead) ranges.push({
		tip: branch,
		excluded: [pullHead]
	});
	ranges.push(...await listParkedRanges(to, tips));
	const dropped = [droppedByBranch];
	for (const { tip } of ranges) dropped.push(await findDroppedCommits(to, base, tip));
	let merged = {
		commit: base,
		conflicts: []
	};
	if (activeTip && isRebuilt) ranges.unshift({
		tip: activeTip,
		excluded: []
	});
	else if (activeTip) merged = await mergeBaseIntoBranch(to, base, activeTip);
	if (ranges.length > 0) merged = await replayRanges(to, base, merged, ranges, dropped);
	const isOpen = pull?.state === "open" && branch !== void 0 && !isRebuilt;
	const hasDroppedCommits = dropped.some(hasDropped);
	const isUnmerged = isOpen || merged.commit !== base && (hasDroppedCommits || (await listWorkDifferences(to, base, merged.commit)).length > 0);
	const obsolete = [...tips.replaced];
	if (hasDroppedCommits && !isUnmerged) {
		obsolete.push(...tips.parked);
		if (branch) obsolete.push([nameCurrentBranch(to.branch, pull), branch]);
	}
	return {
		tips,
		isUnmerged,
		isRebuilt,
		obsolete,
		replaces: hasEnded || isRebuilt || !isUnmerged ? branch : void 0,
		conflicts: merged.conflicts,
		commit: isUnmerged ? merged.commit : base
	};
}
// src/git/credentials.ts
const CLOUD_HOST = /^(?:api\.)?(github\.com|[^.]+\.ghe\.com)$/;
function readUrlVariable(name) {
	const value = process.env[name];
	if (!value) return void 0;
	if (/^https?:\/\//i.test(value) && URL.canParse(value)) return new URL(value);
	throw new require_start.Problem(`${name} is not an HTTP or HTTPS URL.`, "Set it to one that starts with https://, or unset it.");
}
const trimSlashes = ({ href }) => href.replace(/\/+$/, "");
function serverUrl() {
	const server = readUrlVariable("GITHUB_SERVER_URL");
	if (server) return server.origin;
	const api = readUrlVariable("GITHUB_API_URL") ?? new URL("https://api.github.com");
	const cloudHost = CLOUD_HOST.exec(api.host)?.[1];
	return cloudHost ? `https://${cloudHost}` : api.origin;
}
function getApiUrl() {
	const api = readUrlVariable("GITHUB_API_URL");
	if (api) return trimSlashes(api);
	const server = readUrlVariable("GITHUB_SERVER_URL") ?? new URL("https://github.com");
	const cloudHost = CLOUD_HOST.exec(server.host)?.[1];
	return cloudHost ? `https://api.${cloudHost}` : `${trimSlashes(server)}/api/v3`;
}
function settingsEnvironment(settings) {
	const first = Number(process.env.GIT_CONFIG_COUNT) || 0;
	const variables = settings.flatMap(([key, value], index) => [[`GIT_CONFIG_KEY_${first + index}`, key], [`GIT_CONFIG_VALUE_${first + index}`, value]]);
	return {
		...Object.fromEntries(variables),
		GIT_CONFIG_COUNT: String(first + settings.length)
	};
}
function tokenSettings(token) {
	if (!token) return [];
	const key = `http.${serverUrl()}/.extraHeader`;
	return [[key, ""], [key, `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`]];
}
// src/git/remote.ts
const CONNECTION_SETTINGS = "^(http\\.|credential\\.|core\\.sshcommand$)";
const RECENT_DEPTH = 64;
const LOST_RACE = /\[rejected\]|cannot lock ref|failed to (update|lock) ref|incorrect old value|reference already exists/;
async function readOriginUrl(repository) {
	const { ok, stdout } = await tryGit(repository, [
		"remote",
		"get-url",
		"--push",
		"origin"
	]);
	if (!ok) throw new require_start.Problem(`${repository} has no remote "origin" to publish to. Add one, or drop publish.`);
	const url = `${stdout}`.trim();
	return url.includes(":") ? url : (0, node_path.resolve)(repository, url);
}
var Remote = class Remote {
	folder;
	url;
	connection;
	borrowed = new Set();
	constructor(folder, url, connection) {
		this.folder = folder;
		this.url = url;
		this.connection = connection;
	}
	static async open(repository, url, token) {
		const [format, objects = "", shallow = ""] = await gitList(repository, ["rev-parse", ...[
			"--show-object-format",
			"--git-path",
			"objects",
			"--git-path",
			"shallow"
		]]);
		const folder = require_start.temporaryFolder();
		await git(folder, [
			"init",
			"--quiet",
			"--bare",
			"--template=",
			`--object-format=${format}`
		]);
		if ((0, node_fs.existsSync)((0, node_path.resolve)(repository, shallow))) (0, node_fs.cpSync)((0, node_path.resolve)(repository, shallow), (0, node_path.join)(folder, "shallow"));
		const settings = [...`${(await tryGit(repository, [
			"config",
			"--local",
			"--includes",
			"-z",
			"--get-regexp",
			token && /^https?:/.test(url) ? "^$" : CONNECTION_SETTINGS
		])).stdout}`.matchAll(/([^\n\0]+)\n([^\0]*)\0/g)].map(([, key = "", value = ""]) => [key, value]);
		const remote = new Remote(folder, url, {
			...settingsEnvironment([...settings, ...tokenSettings(token)]),
			GIT_DIR: folder
		});
		remote.borrowObjects((0, node_path.resolve)(repository, objects));
		return remote;
	}
	get env() {
		return { GIT_DIR: this.folder };
	}
	borrowObjects(folder) {
		if (!this.borrowed.has(folder)) (0, node_fs.appendFileSync)((0, node_path.join)(this.folder, "objects/info/alternates"), `${folder}\n`);
		this.borrowed.add(folder);
	}
	async fetchTips(required, optional, depth = 1) {
		const names = [...required, ...optional.map((name) => `${name}*`)];
		await this.fetch(["--prune", `--depth=${depth}`], names.map((name) => `+${name}:refs/heads/${name}`));
		const tips = Object.entries(await readBranches(this.folder));
		return Object.fromEntries(tips.map(([ref, commit]) => [ref.slice(11), commit]));
	}
	async findMergeBase(a, b, commits = [a, b], maxDepth = 1e400) {
		return deepenUntilFound(() => findMergeBase(this, a, b), (depth) => this.deepen(commits, depth), maxDepth);
	}
	async hasRecentAncestor(tip, commit) {
		if (await isAncestor(this.folder, commit, tip)) return true;
		await this.deepen([tip], RECENT_DEPTH);
		return isAncestor(this.folder, commit, tip);
	}
	async tryFetchDivergence(baseTip, commit) {
		try {
			if (!(await tryGit(this.folder, [
				"cat-file",
				"-e",
				commit
			], this)).ok) await this.deepen([commit], 1);
			await this.fetchDivergence(baseTip, [commit]);
			return true;
		} catch (error) {
			if (REMOTE_LACKS_IT.test(require_start.asProblem(error).message)) return false;
			throw error;
		}
	}
	async fetchDivergence(baseTip, tips) {
		let boundaries = [];
		const findComplete = async () => {
			const lists = tips.map((tip) => gitList(this.folder, [
				"rev-list",
				"--max-parents=0",
				`${baseTip}...${tip}`
			], this));
			boundaries = [...new Set((await Promise.all(lists)).flat())];
			return boundaries.length === 0 || void 0;
		};
		await deepenUntilFound(findComplete, (depth) => this.deepen(boundaries, depth));
	}
	async listMessages(baseTip, branchTip) {
		const log = (format) => gitList(this.folder, [
			"log",
			"-z",
			"--first-parent",
			`--format=${format}`,
			`${baseTip}..${branchTip}`
		], this);
		const findComplete = async () => !(await log("%P")).includes("") || void 0;
		await deepenUntilFound(findComplete, (depth) => this.deepen([baseTip, branchTip], depth));
		return log("%B");
	}
	deepen(commits, depth) {
		return this.fetch([`--depth=${depth}`], commits);
	}
	async push(updates, flags = []) {
		const leases = updates.flatMap(({ ref, replaces }) => replaces ? `--force-with-lease=${ref}:${replaces}` : []);
		const atomic = updates.length > 1 ? ["--atomic"] : [];
		const refspecs = updates.map(({ ref, commit }) => `${commit}:${ref}`);
		const args = [
			"push",
			"--porcelain",
			"--no-follow-tags",
			...flags,
			...atomic,
			...leases
		];
		const pushed = await tryGit(this.folder, [
			...args,
			"--",
			this.url,
			...refspecs
		], { env: this.connection }).catch(({ message }) => ({
			ok: false,
			stdout: "",
			stderr: message
		}));
		const said = `${pushed.stdout} ${pushed.stderr}`;
		const failure = LOST_RACE.test(said) ? "raced" : said.includes("[remote rejected]") ? "refused" : "failed";
		return {
			status: pushed.ok ? "pushed" : failure,
			cause: this.cleanMessage(pushed.stderr)
		};
	}
	async fetch(flags, refspecs) {
		const args = [
			...QUIET_FETCH,
			...flags,
			"--",
			this.url,
			...refspecs
		];
		const { ok, stderr } = await tryGit(this.folder, args, { env: this.connection });
		if (!ok) throw new require_start.Problem(`git could not fetch from origin (${this.cleanMessage(stderr)}). Set github-token, with "contents: write".`);
	}
	cleanMessage(stderr) {
		return stderr.replace(/\/\/[^/\s]*@/g, "//").replace(/remote: | error: failed to push.*/g, "").slice(0, 500);
	}
};
// src/publish/job.ts
function readPublishJob(step) {
	return readJobFile(step, getBranchFileName(step, "publish")) ?? { origins: {} };
}
function updatePublishJob(step, changes) {
	writeJobFile(step, getBranchFileName(step, "publish"), {
		...readPublishJob(step),
		...changes
	});
}
// src/publish/layout.ts
const BINDING_FILE = /^\.memstead\/state\/(?:advance|one-shot)\/(.+)\.(?:json|done)$/s;
function layOutRepository(top, workspace) {
	const { root, bindings } = workspace;
	const places = locateMems(workspace);
	const fromRoot = (path) => top === root ? path : relativePath(root, (0, node_path.join)(top, path));
	const find = (path) => findMemFile(places, fromRoot(path));
	return {
		findMemFile: find,
		isWork: (path) => find(path) !== void 0 || BINDING_FILE.test(fromRoot(path)),
		pathspecs: [".memstead", ...places.folders.map(([, prefix]) => prefix)].map((it) => relativePath(top, (0, node_path.join)(root, it))).filter((folder) => !folder.startsWith("..")).map((folder) => `:(literal)${folder || "."}`),
		advanceStores: `:(literal)${relativePath(top, (0, node_path.join)(root, ".memstead/state/advance"))}`,
		mayBeSource: (path) => path.endsWith(".md") && find(path)?.file === fromRoot(path),
		toWorkspacePath: fromRoot,
		findOwner: (path) => find(path)?.mem ?? bindings.find(({ id }) => id === BINDING_FILE.exec(fromRoot(path))?.[1])?.destination_mem,
		listCoreFiles: (mem) => places.folders.flatMap(([name, prefix]) => name === mem ? [CONFIG_FILE, ANCHORS_FILE].map((file) => relativePath(top, (0, node_path.join)(root, prefix, file))) : [])
	};
}
function layOutBranch(branch, places) {
	const find = (path) => findMemFile(places, path, branch);
	return {
		findMemFile: find,
		isWork: (path) => find(path) !== void 0,
		listCoreFiles: (mem) => [configInMemRepo(mem), ANCHORS_FILE].filter((path) => find(path)?.mem === mem)
	};
}
// src/publish/connect.ts
async function findOriginUrl(step, repository) {
	const { origins } = readPublishJob(step);
	const url = origins[repository] ?? await readOriginUrl(repository);
	if (!origins[repository]) updatePublishJob(step, { origins: {
		...origins,
		[repository]: url
	} });
	return url;
}
const openRemote = async (step, repository) => Remote.open(repository, await findOriginUrl(step, repository), step.options.token);
async function openForge(url, token) {
	const [, host, path] = /^(?:\w+:\/\/)?(?:[^@/]*@)?([^:/]+)(?::\d+\/|[:/])(?:.*\/)?([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(url) ?? [];
	const repository = host === new URL(serverUrl()).hostname ? path : process.env.GITHUB_REPOSITORY;
	if (!token) return new require_start.Problem("A pull request needs github-token (in the CLI, GITHUB_TOKEN), with \"pull-requests: write\".");
	if (!repository) return new require_start.Problem(`origin is not on ${serverUrl()}. Set GITHUB_SERVER_URL and GITHUB_API_URL, or use publish: push.`);
	return (await Promise.resolve().then(() => require("./github.js"))).connectToGitHub(repository, token);
}
async function connect(step, forge) {
	const { root, branch: base, options } = step;
	const top = findRepository(root);
	if (!top || !base) throw new require_start.Problem("publish needs a branch to be checked out, and HEAD is on none. Check one out, not a commit or a tag.");
	const workspace = readWorkspace(root);
	const inMemRepo = workspace.mounts.find(({ storage, capability }) => storage.type === "git-branch" && capability === "write");
	if (inMemRepo && options.publish === "pull-request") throw new require_start.Problem(`The mem "${inMemRepo.mem}" is in a mem-repo, whose branches no one pull request can hold. Use publish: push.`);
	return {
		top,
		base,
		head: (await readHead(top)).commit,
		branch: nameWorkBranch(relativePath(top, root), base),
		layout: layOutRepository(top, workspace),
		remote: await openRemote(step, top),
		forge: forge ?? await openForge(await findOriginUrl(step, top), options.token)
	};
}
// src/schedule/spending.ts
const DAY = 864e5;
const sumUsd = (amounts) => Number(amounts.reduce((sum, usd) => sum + usd, 0).toFixed(9));
const hasUnknownCost = ({ paid, usage }) => paid && usage?.usd === void 0;
const chargeOf = ({ paid, usage, reservedUsd }) => paid ? sumUsd([usage?.usd ?? reservedUsd ?? 0]) : 0;
const sumCharges = (runs) => sumUsd(runs.map(chargeOf));
const paidRunsToday = (state, now) => state.runs.filter((run) => run.paid && run.startedAt > now - 864e5);
function findTimeUnderCap(runs, cap, next, weigh) {
	if (cap === 0) return 1e400;
	let total = next;
	for (const run of runs) {
		total = sumUsd([total, weigh(run)]);
		if (total > cap) return run.startedAt + DAY;
	}
	return 0;
}
function capReached(state, now, policy) {
	const { maxRunsPerDay = 1e400, maxUsdPerDay = 1e400, maxUsdPerRun = 0 } = policy;
	const runs = paidRunsToday(state, now).sort((a, b) => b.startedAt - a.startedAt);
	const byRuns = findTimeUnderCap(runs, maxRunsPerDay, 1, () => 1);
	const until = Math.max(byRuns, findTimeUnderCap(runs, maxUsdPerDay, maxUsdPerRun, chargeOf));
	if (until === 0) return void 0;
	return {
		kind: "daily-cap",
		cap: until === byRuns ? "max-runs-per-day" : "max-usd-per-day",
		until: until === 1e400 ? void 0 : until
	};
}
// src/schedule/history.ts
const DAYS_KEPT = 30;
const dateOf = (time) => new Date(time).toISOString().slice(0, 10);
const isKept = (date, now) => date > dateOf(now - DAYS_KEPT * DAY);
function addToHistory(draft, run, health, expired) {
	const date = dateOf(run.startedAt);
	const earlier = draft.days[date]?.[run.binding];
	const day = {
		paidRuns: Math.max((earlier?.paidRuns ?? 0) - Number(expired?.paid ?? false), 0) + Number(run.paid),
		usd: sumUsd([Math.max((earlier?.usd ?? 0) - (expired ? chargeOf(expired) : 0), 0), chargeOf(run)]),
		health: health ?? earlier?.health
	};
	const recent = Object.entries(draft.days).filter(([it]) => isKept(it, run.startedAt));
	draft.days = {
		...Object.fromEntries(recent),
		[date]: {
			...draft.days[date],
			[run.binding]: day
		}
	};
}
const percentCovered = ({ files, covered, excluded }) => files > 0 ? Math.floor(100 * (covered + excluded) / files) : 100;
function readHistory(state, binding, now) {
	const days = Object.entries(sortedByKey(state.days)).flatMap(([date, it]) => isKept(date, now) && it[binding] || []);
	const today = paidRunsToday(state, now).filter((run) => run.binding === binding);
	const running = sumCharges(today.filter(({ outcome }) => outcome === "running"));
	return {
		usdToday: sumCharges(today),
		usdMonth: sumUsd([running, ...days.map(({ usd }) => usd ?? 0)]),
		hasUnknownCost: state.runs.some((run) => run.binding === binding && isKept(dateOf(run.startedAt), now) && hasUnknownCost(run)),
		trend: days.flatMap(({ health }) => health ? percentCovered(health) : [])
	};
}
// src/report/cost.ts
const describeDollars = (usd) => `$${usd > 0 && usd < .1 ? usd.toPrecision(2) : usd.toFixed(2)}`;
function describeCost({ usd, inputTokens, outputTokens } = {}, chargedUsd) {
	const assumed = chargedUsd > 0 ? `unknown, counted as ${describeDollars(chargedUsd)}` : [];
	return [usd === void 0 ? assumed : describeDollars(usd), (inputTokens ?? outputTokens) === void 0 ? [] : `${inputTokens ?? "unknown"} tokens in, ${outputTokens ?? "unknown"} out`].flat().join("; ");
}
// src/report/health.ts
const BAR_WIDTH$1 = 5;
const LEVELS$1 = "▁▂▃▄▅▆▇█";
const TREND_POINTS = 8;
const COLUMNS = [
	"Binding",
	"Files covered",
	"Trend",
	"Stale entities",
	"Changes to sync",
	"Builds left",
	"Cost, 24 h",
	"Cost, 30 d"
];
const drawBar = (percent) => "█".repeat(Math.floor(BAR_WIDTH$1 * percent / 100)).padEnd(BAR_WIDTH$1, "░");
function drawTrend(trend) {
	if (new Set(trend).size < 2) return "";
	const length = Math.min(trend.length, TREND_POINTS);
	return `${Array.from({ length }, (_, at) => trend[Math.round(at * (trend.length - 1) / (length - 1))] ?? 0).map((it) => LEVELS$1[Math.floor(it * 7 / 100)]).join("")} from ${trend[0]}%`;
}
function toRow(line) {
	const { binding, files, stale, pending, lacksBaseline, usdToday, usdMonth, trend, buildRuns } = line;
	const percent = percentCovered(line);
	return [
		binding,
		files > 0 ? `${drawBar(percent)} ${percent}% of ${files}` : "no files",
		drawTrend(trend),
		`${stale ?? "unknown"}`,
		pending === 0 && lacksBaseline ? "no baseline" : `${pending}`,
		buildRuns ? `about ${buildRuns}` : "",
		...[usdToday, usdMonth].map((usd) => usd === void 0 ? "" : describeDollars(usd) + (usd > 0 && line.hasUnknownCost ? "*" : ""))
	];
}
function addUp(lines) {
	const sum = (of) => sumUsd(lines.map((line) => of(line) ?? 0));
	const sumKnown = (of) => lines.some((line) => of(line) === void 0) ? void 0 : sum(of);
	const stale = sum((it) => it.stale);
	return {
		binding: "Total",
		files: sum((it) => it.files),
		covered: sum((it) => it.covered),
		excluded: sum((it) => it.excluded),
		stale: stale === 0 && lines.some((it) => it.stale === null) ? null : stale,
		pending: sum((it) => it.pending),
		lacksBaseline: lines.some((it) => it.lacksBaseline),
		usdToday: sumKnown((it) => it.usdToday),
		usdMonth: sumKnown((it) => it.usdMonth),
		hasUnknownCost: lines.some((it) => it.hasUnknownCost),
		trend: [],
		buildRuns: sum((it) => it.buildRuns)
	};
}
const worstHealthFirst = (lines) => lines.toSorted((a, b) => (b.stale ?? 0) - (a.stale ?? 0) || b.pending - a.pending || percentCovered(a) - percentCovered(b));
function healthSection(lines, asOf = "") {
	if (lines.length === 0) return [];
	const rows = [...lines.length > 1 ? [addUp(lines)] : [], ...worstHealthFirst(lines)].map(toRow);
	return [{
		heading: "Health",
		text: [
			"A covered file has an entity, or needs none. A stale entity describes a file that has changed.",
			asOf,
			lines.some((it) => it.hasUnknownCost) ? "* A run that reports no cost counts as max-usd-per-run." : ""
		].filter(Boolean).join(" "),
		columns: COLUMNS,
		rows,
		isFigures: true
	}];
}
// src/report/receipt.ts
const describeCoverage = ({ files, covered, excluded }) => `${covered + excluded} of ${files} files`;
function listReceiptRows(receipt) {
	const { before, after, baselines, usage, chargedUsd, message } = receipt;
	const counted = (heading, names) => [`${heading} (${names.length})`, listSome(names)];
	return [
		counted("Created", receipt.created),
		counted("Rewritten", receipt.rewritten),
		counted("Re-pinned only", receipt.repinned),
		counted("Deleted", receipt.deleted),
		counted("Excluded", receipt.excluded),
		["Source commits", baselines.map(({ from, to }) => `${from ? `${from.slice(0, 7)}..` : "up to "}${to.slice(0, 7)}`).join(", ")],
		["Covered or excluded", after.files > 0 ? `${describeCoverage(before)} before, ${describeCoverage(after)} after` : ""],
		["Stale entities", after.stale === void 0 ? "" : `${before.stale ?? "not counted"} before, ${after.stale} after`],
		["Cost", describeCost(usage, chargedUsd)],
		["The agent said", message?.replace(/\s+/g, " ") ?? ""]
	].filter(([, detail]) => detail);
}
function receiptSection(pair, receipt) {
	return {
		heading: `Receipt for ${pair}`,
		text: "An entity that is not stale has anchors that match their files. Nothing checks that its prose is true.",
		columns: ["What", "Detail"],
		rows: listReceiptRows(receipt)
	};
}
// src/report/page.ts
const LEVELS = [
	"error",
	"warning",
	"notice"
];
const worstFirst = (notes) => notes.toSorted((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
// src/report/check-page.ts
const STALE_CLASSES = [
	"unresolvable-anchor",
	"drifted",
	"wrong"
];
const isStaleClass = (name) => STALE_CLASSES.includes(name);
function adviceFor(finding) {
	const { entity, entityFile, artifact } = finding;
	const target = entityFile ? `${entity} (${entityFile})` : entity;
	if (finding.class === "uncovered") return `No entity is anchored on ${artifact}. Describe it in the mem, or exclude it.`;
	if (finding.class === "unresolvable-anchor") return `${artifact} is gone. Check that ${target} is still right.`;
	if (finding.class === "drifted") return `${artifact} has changed. Check that ${target} is still right.`;
	return `${target ?? artifact}: ${finding.detail}`;
}
function verdictOf$1({ result, findings, checked, dryRun, failOn, loopRepairs, base }) {
	const failing = findings.filter(({ fails }) => fails).length;
	if (failing > 0) return `Failed: ${plural(failing, "finding")} to repair`;
	if (result === "failed" && !base) return "Failed: the change could not be checked";
	if (result === "failed") return "Failed: the change breaks a mem, or could not be checked in full";
	if (checked.length === 0) return "Passed: the change touches no binding that has a verify";
	if (dryRun) return `Would check ${plural(checked.length, "binding")} (nothing was run)`;
	const caused = findings.filter(({ isTheChanges }) => isTheChanges).length;
	if (caused === 0) return "Passed: no finding is from this change";
	if (failOn !== "never") return `Passed, with ${plural(caused, "finding")} from this change`;
	const them = caused === 1 ? "it" : "them";
	const fate = loopRepairs ? `The loop will repair ${them} after the merge` : `No looping sync will repair ${them}`;
	return `Advice: ${plural(caused, "finding")} from this change. ${fate}`;
}
function findingSection(heading, findings) {
	const several = new Set(findings.map(({ binding }) => binding)).size > 1;
	const rows = findings.map((it) => [
		it.file ?? it.artifact,
		it.class + (several ? ` in ${it.binding}` : "") + (it.fails ? " (fails)" : ""),
		adviceFor(it)
	]);
	return rows.length > 0 ? [{
		heading: `${heading} (${rows.length})`,
		columns: [
			"File",
			"Finding",
			"What to do"
		],
		rows
	}] : [];
}
function checkPage(report) {
	const { findings, checked, untouched, base, failOn, repair, result } = report;
	const old = findings.filter(({ isTheChanges }) => !isTheChanges);
	const counted = {
		heading: "Already there",
		text: `${plural(old.length, "finding")} that this change did not cause, listed in the JSON report.`
	};
	const scope = {
		heading: "Checked",
		text: `Against ${base?.slice(0, 12)}, with fail-on ${failOn}. ${plural(untouched, "other binding")} not touched.`,
		columns: ["Binding"],
		rows: checked.map((id) => [id])
	};
	const repairing = {
		heading: result === "failed" ? "To repair" : "To repair it now, if you wish",
		text: "Read each entity against the change, and edit what is no longer true. Commit, run this on your branch, and commit again.",
		commands: repair ? [repair] : []
	};
	return {
		tone: result === "failed" ? "bad" : "good",
		verdict: verdictOf$1(report),
		notes: worstFirst(report.notes),
		sections: [
			...findingSection("From this change", findings.filter(({ isTheChanges }) => isTheChanges)),
			...old.length > 0 && failOn !== "all" ? [counted] : findingSection("Already there", old),
			...base ? [scope] : [],
			...repair ? [repairing] : []
		]
	};
}
// src/schedule/rotation.ts
const ROTATION_UNCOVERED_FILES = "uncovered-files";
const ROTATION_ANCHOR_ADJUDICATION = "anchor-adjudication";
const ROTATION_BUILD_FILES = "build-files";
const nextRandom = (state) => BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
function shuffle(items, seed) {
	const order = [...items];
	let state = nextRandom(BigInt(seed));
	for (let i = order.length - 1; i > 0; i--) {
		state = nextRandom(state);
		const j = Number(state >> 33n) % (i + 1);
		[order[i], order[j]] = [order[j], order[i]];
	}
	return order;
}
function updateItems(current, items) {
	const present = new Set(items);
	const known = new Set(current.order);
	const stays = (item) => present.has(item);
	const newcomers = items.filter((item) => !known.has(item));
	return {
		rotation: current.rotation,
		cursor: current.order.slice(0, current.cursor).filter(stays).length,
		order: current.order.filter(stays).concat(shuffle(newcomers, current.rotation))
	};
}
const NEW_ROTATION = {
	rotation: 0,
	cursor: 0,
	order: []
};
function startNextRound(current, items) {
	if (current.cursor < current.order.length) return current;
	const rotation = current.order.length > 0 ? current.rotation + 1 : current.rotation;
	return {
		rotation,
		cursor: 0,
		order: shuffle(items, rotation)
	};
}
const withRotation = (all, name, rotation) => ({
	...all,
	rotations: {
		...all.rotations,
		[name]: rotation
	}
});
function nextRotationBatch(all, name, items, batchSize) {
	if (items.length === 0) return { next: all };
	const size = Math.max(batchSize, 1);
	const current = all.rotations[name] ?? NEW_ROTATION;
	const { rotation, cursor, order } = startNextRound(current.cursor < current.order.length ? updateItems(current, items) : current, items);
	const files = order.slice(cursor, cursor + size);
	const served = Math.ceil(cursor / size);
	const totalBatches = served + Math.ceil((order.length - cursor) / size);
	return {
		batch: {
			files,
			rotation,
			batchIndex: served + 1,
			totalBatches
		},
		next: withRotation(all, name, {
			rotation,
			cursor: cursor + files.length,
			order
		})
	};
}
function nextBuildBatch(all, items, batchSize, { uncovered, unserved }, last, room = 1e400) {
	if (items.length === 0) return { next: all };
	const size = Math.max(batchSize, 1);
	const current = updateItems(all.rotations["build-files"] ?? NEW_ROTATION, items);
	const { rotation, cursor, order } = unserved.size > 0 ? current : startNextRound(current, items);
	const first = order.filter((file) => unserved.has(file));
	const done = order.slice(0, cursor).filter((file) => !unserved.has(file));
	const waiting = order.slice(cursor).filter((file) => !unserved.has(file));
	const rest = [...waiting.filter((file) => uncovered.has(file)), ...waiting.filter((file) => !uncovered.has(file))];
	const files = (first.length > 0 ? first : rest).slice(0, Math.min(size, room));
	const served = last?.rotation === rotation ? last.batchIndex : Math.ceil(done.length / size);
	const [now, later] = first.length > 0 ? [first, rest] : [rest, []];
	const totalBatches = served + 1 + Math.ceil((now.length - files.length) / size) + Math.ceil(later.length / size);
	const next = {
		rotation,
		cursor: done.length + files.length,
		order: [
			...done,
			...first,
			...rest
		]
	};
	return {
		batch: {
			files,
			rotation,
			batchIndex: served + 1,
			totalBatches
		},
		next: withRotation(all, ROTATION_BUILD_FILES, next)
	};
}
function nextVerifyWindows(all, files, anchors, settings) {
	const takeAll = (from, name, items) => ({
		batch: {
			files: items,
			rotation: from.rotations[name]?.rotation ?? 0,
			batchIndex: 1,
			totalBatches: 1
		},
		next: from
	});
	const counted = {
		...all,
		verify_runs: all.verify_runs + 1
	};
	const full = settings.full_resync_every > 0 && counted.verify_runs % settings.full_resync_every === 0;
	const byAnchor = settings.adjudication_cap === 0 ? takeAll(counted, ROTATION_ANCHOR_ADJUDICATION, anchors) : nextRotationBatch(counted, ROTATION_ANCHOR_ADJUDICATION, anchors, settings.adjudication_cap);
	return {
		...full ? takeAll(byAnchor.next, ROTATION_UNCOVERED_FILES, files) : nextRotationBatch(byAnchor.next, ROTATION_UNCOVERED_FILES, files, settings.batch_size),
		anchorBatch: byAnchor.batch,
		verifyRun: counted.verify_runs,
		full
	};
}
// src/report/reasons.ts
const REASONS = {
	blocked: ["Blocked", "These cannot run until you fix the error that is reported for their binding."],
	selected: ["Selected", "This one was chosen to run."],
	contended: ["Stood down", "Another job began to save the loop's state, and the cache does not show it yet. A later job tries again."],
	"stale-checkout": ["Stale checkout", "The branch has a newer version of the mem than this checkout, as when a job is re-run. Start the workflow anew, or pull."],
	"failure-wait": ["Waiting after a failure", "Their last run failed, so they wait before they try again. To try now, use force."],
	rejected: ["Turned down", "Their pull request was closed without a merge. A sync tries again when a source changes. A build waits until you use force or edit the binding."],
	"waiting-for-files": ["Waiting for files", "All that is left is in files that have uncommitted changes, or are only Git LFS pointers. A warning names them."],
	"no-baseline": ["No baseline yet", "A sync finds changes by comparing with a baseline: the version of the source that the mem describes. The next build sets one, and so does the command below."],
	held: ["Held", "An earlier run's work on this mem is not in this checkout, and running now would pay for it again. Push, merge or pull that work. If you threw it away, use force."],
	"daily-cap": ["Over the daily cap", "These run when earlier runs are 24 hours old, or when you raise the cap. A run starts only if all of max-usd-per-run fits under max-usd-per-day."],
	claimed: ["Claimed", "Another run is working on the same mem. These wait until it ends, or until the time shown."],
	queued: ["Due", "These have work to do, and are waiting for their turn. Raise max-runs to run more of them in one step."],
	"awaiting-verify": ["Awaiting a verify", "The last sync changed the mem. A verify must now show which findings are left."],
	"backing-off": ["Backing off", "Their last runs achieved nothing, so they run less often. The wait ends when the mem changes, or with force."],
	resting: ["Resting", "These have nothing left to do, or have achieved nothing too often (rest-after). They start again with new work, an edited binding or force."],
	"not-looping": ["Not looping", "An operation runs unattended only if its binding says \"trigger\": \"loop\". The command below sets that."],
	"up-to-date": ["Up to date", "These have nothing to do until a commit changes something."],
	"one-shot-done": ["Done", "These builds have \"mode\": \"one-shot\", and have had their one run. To run one again, use force."],
	filtered: ["Left out", "The operation or binding input leaves these out, or there is no agent or command to run them."]
};
const CAUSES = {
	forced: "forced",
	"one-shot": "this one-shot build has not run",
	discovery: "it looks for more to add to the mem",
	"source-moved": "its sources changed",
	findings: "the last verify found problems",
	unmeasured: "something is new since the last verify",
	retry: "it tries again after a failure"
};
const timeOf = (time) => `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
function explain(reason) {
	if ("cause" in reason) return CAUSES[reason.cause];
	if ("passes" in reason) return reason.passes > 1 ? `sits out this pass and ${reason.passes - 1} more` : "sits out this pass";
	if ("cap" in reason) return `${reason.cap}${reason.until === void 0 ? " is 0" : `, until ${timeOf(reason.until)}`}`;
	if ("until" in reason) return `until ${timeOf(reason.until)} at the latest`;
	if ("pull" in reason) return `pull request ${reason.pull} was closed without a merge`;
	if ("trigger" in reason) return `its trigger is ${reason.trigger}`;
	return "problem" in reason ? reason.problem : "";
}
function fixFor(reason, binding) {
	if (!binding) return void 0;
	const id = shellWord(binding.id);
	if (reason.kind === "no-baseline") return `memstead projection advance ${id}`;
	if (reason.kind !== "not-looping") return void 0;
	const blocks = Object.entries(binding.operations).flatMap(([name, block]) => block ? [[name, {
		...block,
		trigger: "loop"
	}]] : []);
	return `memstead projection edit ${id} --patch ${shellWord(JSON.stringify({ operations: Object.fromEntries(blocks) }))}`;
}
// src/report/loop-page.ts
const BAR_WIDTH = 12;
const ROTATION_NAMES = {
	[ROTATION_BUILD_FILES]: "build",
	[ROTATION_UNCOVERED_FILES]: "verify",
	[ROTATION_ANCHOR_ADJUDICATION]: "verify, stale anchors"
};
const ROUTINE = [
	"backing-off",
	"resting",
	"up-to-date",
	"one-shot-done",
	"filtered"
];
function verdictOf(report) {
	const { result, runs, binding, operation, pairs, dryRun, changed } = report;
	const pair = `${binding}#${operation}`;
	if (result === "failed") {
		const last = runs.at(-1);
		if (!last) return "Failed: nothing ran";
		if (last.failure) return `Failed: ${pair}`;
		return `Failed: ${pair} ran, and ${last.saved ? "a problem needs mending" : "its result was not saved"}`;
	}
	if (dryRun && binding) return `Next: ${pair} (nothing was run)`;
	if (result === "selected") return `Selected: ${pair}, for the next step`;
	const pushed = runs.some(({ delivery }) => delivery === "push") ? "; pushed" : void 0;
	const inCheckout = changed && report.branch !== void 0;
	const publish = report.pullRequestUrl ? `; to review: ${report.pullRequestUrl}` : pushed ?? (inCheckout ? "; the checkout has work to publish" : "");
	if (result === "idle") {
		const waiting = pairs.find(({ reason }) => [
			"held",
			"daily-cap",
			"failure-wait",
			"contended",
			"claimed",
			"stale-checkout",
			"rejected"
		].includes(reason));
		if (waiting) return `Idle: ${waiting.pair} is not running (${REASONS[waiting.reason][0].toLowerCase()})`;
		return `Idle: ${pairs.length > 0 ? "no pair needs this pass" : "nothing was waiting to be recorded"}${publish}`;
	}
	if (runs.length > 1) return `Made ${runs.length} runs${publish}`;
	return `${{
		progress: "Progress",
		"no-progress": "No progress",
		verified: "Verified"
	}[result]}: ${pair}${publish}`;
}
function duration(seconds) {
	if (seconds === void 0) return "";
	return seconds < 90 ? `${seconds.toFixed(1)} s` : `${Math.round(seconds / 60)} min`;
}
const RUN_COLUMNS = [
	"Pair",
	"Outcome",
	"Took",
	"Cost"
];
const runRow = (run) => [
	run.pair,
	run.outcome,
	duration(run.seconds),
	describeCost(run.usage, run.chargedUsd)
];
function reasonSections({ pairs, runs, dryRun }) {
	return Object.entries(REASONS).flatMap(([kind, [heading, remedy]]) => {
		const group = pairs.filter(({ reason }) => reason === kind);
		if (group.length === 0 || kind === "selected" && runs.length > 0) return [];
		return {
			heading: `${heading} (${group.length})`,
			text: kind === "selected" && dryRun ? "The next pass goes to it." : remedy,
			columns: ["Pair", "Why"],
			rows: group.map(({ pair, detail }) => [pair, kind === "blocked" ? "" : detail]),
			commands: [...new Set(group.flatMap(({ command }) => command ?? []))],
			folded: ROUTINE.includes(kind) && group.length > 5
		};
	});
}
function findingsSection({ findings }) {
	const rows = findings.map(({ binding, count }) => [binding, plural(count, "finding")]);
	return rows.length > 0 ? [{
		heading: "Open findings",
		text: "The last verify found these in the files that it sampled. A sync works on them.",
		columns: ["Binding", "Open"],
		rows
	}] : [];
}
function forecastSection({ forecast }) {
	if (forecast.length === 0) return [];
	const rows = forecast.flatMap((pair, index) => pair ? [[pair, `in ${plural(index + 1, "pass", "passes")}`]] : []);
	return [{
		heading: "Coming up",
		text: `A pass is one look for work, as each job makes. If nothing changes and no run achieves anything, ${rows.length || "none"} of the next ${forecast.length} passes will run something.`,
		columns: ["Pair", "When"],
		rows
	}];
}
function rotationSection({ rotations }) {
	const rows = rotations.map(({ binding, name, rotation, served, total }) => {
		const bar = "█".repeat(Math.round(BAR_WIDTH * served / Math.max(total, 1))).padEnd(BAR_WIDTH, "░");
		return [
			binding,
			ROTATION_NAMES[name] ?? name,
			`${bar} ${served}/${total}`,
			`round ${rotation + 1}`
		];
	});
	return rows.length > 0 ? [{
		heading: "Rotations",
		text: "Runs take the files a batch at a time, and then start over. This is how far each round is, not what is covered.",
		columns: [
			"Binding",
			"For",
			"Handed out",
			"Round"
		],
		rows,
		folded: true
	}] : [];
}
function recentSection({ recent, today }) {
	if (!today) return [];
	const cap = today.cap === void 0 ? "with no cap" : `of ${today.cap} allowed`;
	const capUsd = today.capUsd === void 0 ? "with no cap" : `of ${describeDollars(today.capUsd)} allowed`;
	const assumed = today.assumedUsd > 0 ? ` Of that, ${describeDollars(today.assumedUsd)} stands for runs of unknown cost.` : "";
	const spent = `They count as ${describeDollars(today.chargedUsd)}, ${capUsd}.${assumed}`;
	return [{
		heading: "Recent runs",
		text: `${plural(today.paidRuns, "run")} of your agent or commands in the last 24 hours, ${cap}. ${spent}`,
		columns: [...RUN_COLUMNS, "Started"],
		rows: recent.map((run) => [...runRow(run), timeOf(run.startedAt)])
	}];
}
function loopPage(report) {
	const { result, runs, notes, state } = report;
	const problems = result === "failed" ? 0 : notes.filter(({ level }) => level === "error").length;
	return {
		tone: result === "failed" || problems > 0 ? "bad" : result === "progress" || result === "verified" ? "good" : "quiet",
		verdict: verdictOf(report) + (problems > 0 ? `; ${plural(problems, "problem")} to mend` : ""),
		notes: worstFirst(notes),
		sections: [
			...healthSection(report.health, report.pullRequestUrl && "This includes the open pull request."),
			...runs.length > 0 ? [{
				heading: "Ran",
				columns: RUN_COLUMNS,
				rows: runs.map(runRow)
			}] : [],
			...runs.flatMap(({ pair, receipt }) => receipt ? receiptSection(pair, receipt) : []),
			...findingsSection(report),
			...reasonSections(report),
			...forecastSection(report),
			...rotationSection(report),
			...recentSection(report),
			...state ? [{
				heading: "State",
				text: `Kept ${state}.`,
				folded: true
			}] : []
		]
	};
}
// src/report/render.ts
const pageOf = (report) => report.kind === "check" ? checkPage(report) : loopPage(report);
const SUMMARY_BYTES = 1e6;
const SUMMARY_ROWS = 300;
const SHOWN_UNFOLDED = 10;
const COMMANDS_SHOWN = 5;
const more = (hidden) => hidden > 0 ? [`and ${hidden} more, in the JSON report`] : [];
function tableOf({ columns = [], rows = [] }) {
	const used = (_, index) => rows.some((row) => row[index]);
	return {
		columns: columns.filter(used),
		rows: rows.map((row) => row.filter(used))
	};
}
const tag = (name, inner) => `<${name}>${inner}</${name}>`;
const pre = (command) => tag("pre", html(command));
const details = (summary, inner) => tag("details", tag("summary", summary) + inner);
function htmlSection(section, maxRows) {
	const { columns, rows } = tableOf(section);
	const open = section.isFigures ? "<td nowrap>" : "<td>";
	const table = (part) => {
		const cells = (row) => row.map((cell, index) => `${open}${index === 0 ? tag("code", html(cell)) : html(cell)}</td>`);
		const head = columns.length > 1 ? [columns.map((column) => tag("th", column))] : [];
		return part.length > 0 ? tag("table", [...head, ...part.map(cells)].map((it) => tag("tr", it.join(""))).join("\n")) : "";
	};
	const shown = rows.slice(0, maxRows);
	const split = section.folded || shown.length <= 12 ? shown.length : SHOWN_UNFOLDED;
	const commands = section.commands ?? [];
	const body = [
		section.text ? tag("p", html(section.text)) : "",
		table(shown.slice(0, split)),
		split < shown.length ? details(`${shown.length - split} more`, table(shown.slice(split))) : "",
		...more(rows.length - shown.length).map((line) => tag("p", line)),
		...commands.slice(0, COMMANDS_SHOWN).map(pre),
		...more(commands.length - COMMANDS_SHOWN).map((line) => tag("p", line))
	].join("");
	return section.folded ? details(tag("b", html(section.heading)), body) : tag("h4", html(section.heading)) + body;
}
const renderSections = (sections, maxRows = SUMMARY_ROWS) => `${sections.map((section) => htmlSection(section, maxRows)).join("\n")}\n`;
function renderSummary(page, maxRows = SUMMARY_ROWS) {
	const icons = {
		good: "✅",
		quiet: "💤",
		bad: "❌",
		error: "❌",
		warning: "⚠️",
		notice: "ℹ️"
	};
	const notes = page.notes.slice(0, Math.min(maxRows, 20));
	const summary = [
		tag("h3", `${icons[page.tone]} ${html(page.verdict)}`),
		...notes.map(({ level, message, command }) => tag("p", `${icons[level]} ${html(message)}`) + (command ? pre(command) : "")),
		...more(page.notes.length - notes.length).map((line) => tag("p", line)),
		...page.sections.map((section) => htmlSection(section, maxRows))
	].join("\n");
	return Buffer.byteLength(summary) > SUMMARY_BYTES && maxRows > 0 ? renderSummary(page, maxRows >> 1) : `${summary}\n\n`;
}
function renderText(page, paint = (_, text) => text) {
	const colours = {
		good: "green",
		quiet: "bold",
		bad: "red",
		error: "red",
		warning: "yellow",
		notice: "dim"
	};
	const lines = [paint(colours[page.tone], plain(page.verdict))];
	const command = (text) => `  $ ${plain(text)}`;
	for (const { level, message, command: fix } of page.notes) lines.push(`${paint(colours[level], `${level}:`)} ${plain(message)}`, ...fix ? [command(fix)] : []);
	for (const section of page.sections) {
		const { columns, rows } = tableOf(section);
		const commands = section.commands ?? [];
		const shown = rows.slice(0, section.folded ? SHOWN_UNFOLDED : SUMMARY_ROWS).map((row) => row.map(plain));
		const table = section.isFigures ? [columns, ...shown] : shown;
		const widths = columns.map((_, index) => Math.max(...table.map((row) => row[index]?.length ?? 0)));
		lines.push("", paint("bold", plain(section.heading)) + (section.text ? `  ${paint("dim", plain(section.text))}` : ""), ...table.map((row) => `  ${row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join("  ")}`.trimEnd()), ...more(rows.length - shown.length).map((line) => `  ${line}`), ...commands.slice(0, COMMANDS_SHOWN).map(command), ...more(commands.length - COMMANDS_SHOWN).map((line) => `  ${line}`));
	}
	return `${lines.join("\n")}\n`;
}
const text = string();
const maybeText = optional(text);
const maybeCount = optional(count);
const dollars = optional(number().check(_nonnegative()));
const table = (value) => record$2(text, value);
const orZero = _default(count, 0);
const cursorSchema = object({ last: nullish(text) });
const backoffSchema = table(object({
	skip_remaining: orZero,
	skip_level: orZero,
	snapshot: _default(text, "")
}));
const ranOnceSchema = table(boolean());
const rotationsSchema = object({
	verify_runs: orZero,
	rotations: _default(table(object({
		rotation: orZero,
		cursor: orZero,
		order: _default(array(text), [])
	})), {})
});
const digests = table(object({
	digest: text,
	files: optional(array(tuple([text, text])))
}));
const inputs = {
	sources: text,
	content: text,
	declaration: text
};
const fileQueue = object({
	order: array(text),
	given: array(text),
	retries: array(array(text)),
	isolated: array(text),
	isRepeatedFailure: optional(boolean())
});
const pairMemory = object({
	ranAt: maybeCount,
	ranFree: optional(boolean()),
	content: maybeText,
	sources: maybeText,
	failure: optional(object({
		count,
		wait: count,
		declaration: text,
		cause: maybeText
	})),
	fruitless: optional(object({
		count,
		...inputs,
		findings: text
	})),
	stalled: optional(object({
		count,
		declaration: text
	})),
	declined: optional(array(text)),
	queue: optional(fileQueue),
	batch: optional(object({
		rotation: count,
		batchIndex: count
	})),
	changedMemIn: maybeText,
	measured: optional(object({
		...inputs,
		rewrites: array(text),
		afterSync: maybeText,
		bindingHash: maybeText
	})),
	rejected: optional(object({
		pull: count,
		at: count,
		sources: text,
		declaration: text
	})),
	loss: optional(object({
		count,
		entityCount: count,
		at: count
	})),
	baselines: optional(digests)
});
const OUTCOMES = [
	"running",
	"expired",
	"no-progress",
	"progress",
	"verified",
	"failed",
	"job-failed"
];
const usageSchema = object({
	usd: optional(number().check(_nonnegative(), _lte(1e6))),
	inputTokens: maybeCount,
	outputTokens: maybeCount
});
const viewName = _enum(["base", "pull-request"]);
const run$1 = object({
	id: text,
	key: text,
	binding: text,
	operation: _enum(OPERATION_KINDS),
	mem: text,
	job: text,
	declaration: text,
	paid: boolean(),
	startedAt: count,
	expiresAt: count,
	endedAt: maybeCount,
	outcome: _enum(OUTCOMES),
	reservedUsd: dollars,
	usage: optional(usageSchema),
	view: optional(viewName),
	delivery: optional(_enum([
		"rolled-back",
		"checkout",
		"push",
		"pull-request"
	]))
});
const hold = object({
	mem: text,
	job: text,
	status: _enum([
		"pending",
		"landed",
		"abandoned"
	]),
	found: array(text),
	wrote: array(object({
		path: text,
		branch: maybeText,
		lines: array(text)
	})),
	expiresAt: count,
	before: table(pairMemory)
});
const healthSchema$1 = object({
	files: count,
	covered: count,
	excluded: count,
	pending: count,
	stale: maybeCount,
	buildRuns: maybeCount
});
const formatSchema = looseObject({ format: count });
const loopSchema = object({
	generation: count,
	unread: array(object({
		key: text,
		since: count
	})),
	cursors: table(text),
	interrupted: array(text),
	pairs: table(pairMemory),
	runs: array(run$1),
	holds: array(hold),
	otherView: optional(object({
		name: viewName,
		pairs: table(pairMemory),
		backoff: backoffSchema,
		ranOnce: ranOnceSchema,
		findings: table(text)
	})),
	closedPull: optional(object({
		number: count,
		mems: array(text),
		inputs: table(object({
			sources: text,
			declaration: text
		}))
	})),
	digests: table(digests),
	unserved: table(object({
		inputs: text,
		count,
		unavailable: maybeText
	})),
	health: optional(table(object({
		inputs: text,
		health: healthSchema$1,
		unlistedFiles: optional(array(text))
	}))),
	days: table(table(object({
		paidRuns: count,
		usd: dollars,
		health: optional(healthSchema$1)
	})))
});
// src/publish/describe.ts
const BODY_LENGTH = 6e4;
const RECEIPTS_UNFOLDED = 3;
const BINDINGS_SHOWN = 101;
const RUN_TRAILER = "Memstead-Run: ";
function writeCommitMessage(run, receipt, conflicts, failure) {
	const { created, rewritten, repinned, deleted, excluded, before, after, usdToday, usdMonth, hasUnknownCost } = receipt;
	const what = Object.entries({
		created,
		rewritten,
		"re-pinned": repinned,
		deleted,
		excluded
	}).flatMap(([verb, names]) => names.length > 0 ? `${names.length} ${verb}` : []).join(", ");
	const operation = {
		build: "Build",
		sync: "Sync",
		verify: "Verify"
	}[run.operation];
	const rows = [
		...listReceiptRows(receipt),
		...conflicts.length > 0 ? [["Left as a person's edit had it", listSome(conflicts)]] : [],
		...failure ? [["Ended early", failure]] : []
	];
	const { binding, declaration, sources } = run;
	const health = {
		before,
		after,
		usdToday,
		usdMonth,
		hasUnknownCost
	};
	const trailer = JSON.stringify({
		binding: encodeURIComponent(binding),
		declaration,
		sources,
		...health
	});
	return `${[
		`${operation} ${run.binding}: ${what || "no entity changed"}`,
		"",
		...rows.map((row) => row.join(": "))
	].map(plain).map(defuse).join("\n")}\n\n${RUN_TRAILER}${trailer}\n`;
}
const trailerSchema = object({
	binding: string(),
	declaration: string(),
	sources: string(),
	before: healthSchema$1,
	after: healthSchema$1,
	usdToday: optional(number()),
	usdMonth: optional(number()),
	hasUnknownCost: optional(boolean())
});
function parseCommitMessage(message) {
	const [subject = "", ...lines] = message.trim().split("\n");
	const json = lines.find((line) => line.startsWith(RUN_TRAILER))?.slice(14);
	const run = require_start.attempt(() => parseJson("", Buffer.from(json ?? ""), trailerSchema));
	if (run instanceof require_start.Problem) return [];
	return {
		...run,
		binding: (0, node_querystring.unescape)(run.binding),
		subject,
		lines: lines.filter((line) => line && !line.startsWith("Memstead-"))
	};
}
function listHealth$1(runs) {
	return [...new Set(runs.map(({ binding }) => binding))].map((binding) => {
		const own = runs.filter((run) => run.binding === binding);
		const [{ after, usdToday, usdMonth, hasUnknownCost }, { before }] = [own[0], own.at(-1)];
		const trend = [before, ...own.map((run) => run.after).reverse()].map(percentCovered);
		return {
			...after,
			binding: defuse(binding).slice(0, 200),
			stale: after.stale ?? null,
			usdToday,
			usdMonth,
			hasUnknownCost,
			trend
		};
	});
}
function renderReceipt({ subject, lines }, index) {
	const list = tag("ul", lines.map((line) => tag("li", html(line))).join(""));
	return `<details${index < RECEIPTS_UNFOLDED ? " open" : ""}>${tag("summary", html(subject))}${list}</details>`;
}
function describePullRequest(messages, differences, layout) {
	const runs = messages.flatMap(parseCommitMessage);
	const files = differences.flatMap(({ path, status }) => ({
		status,
		...layout.findMemFile(path)
	}));
	const mems = [...new Set(files.flatMap(({ mem }) => mem ?? []))];
	const counts = Object.entries({
		A: "added",
		M: "changed",
		D: "deleted"
	}).flatMap(([letter, verb]) => {
		const count = files.filter(({ status, file }) => status === letter && isEntityFile(file)).length;
		return count > 0 ? `${plural(count, "entity", "entities")} ${verb}` : [];
	});
	const where = mems.length === 1 ? defuse(mems[0]).slice(0, 100) : plural(mems.length, "mem");
	const blocks = [
		renderSections(healthSection(listHealth$1(runs), "Each row is as its last run here left it."), BINDINGS_SHOWN).trimEnd(),
		tag("p", `${plural(runs.length, "run")} of memstead-loop. Each passed its gate: the mem loads, and the changes hold no known secret. Whether the prose is true is yours to judge.`),
		tag("p", "<b>Merge</b> or squash it. <b>Commit</b> to this branch to correct something: later runs build on that. <b>Close</b> it to say no: syncs then rest until a source changes, and builds until you force one."),
		tag("h4", "Runs, newest first")
	];
	let length = blocks.join("\n").length;
	const receipts = runs.map(renderReceipt).filter((receipt) => {
		length += receipt.length + 1;
		return length <= BODY_LENGTH;
	});
	const hidden = runs.length > receipts.length ? [tag("p", `And ${runs.length - receipts.length} more, in the commit messages.`)] : [];
	return {
		title: `Memstead: ${counts.join(", ") || "anchors and baselines updated"}${mems.length > 0 ? ` in ${where}` : ""}`,
		body: [
			...blocks,
			...receipts,
			...hidden
		].join("\n")
	};
}
// src/publish/mem-repo.ts
async function listBranchMerges(work, places, remotes) {
	const merges = [];
	for (const [folder, store] of remotes) {
		const moved = work.movedBranches.filter((it) => it.folder === folder && work.own.some(({ place }) => place === it));
		const branches = moved.map(({ branch }) => branch);
		const tips = moved.length > 0 ? await store.fetchTips([], branches) : {};
		for (const { branch, tree, to: ours = tree } of moved) {
			const theirs = tips[branch] ?? ours;
			const base = await store.findMergeBase(ours, theirs, [theirs]) ?? tree;
			merges.push({
				store,
				branch,
				layout: layOutBranch(branch, places),
				base,
				ours,
				theirs
			});
		}
	}
	return merges;
}
async function commitMerge({ store, ours, theirs }, tree, message) {
	return await resolveTree(store, ours) === tree && await isAncestor(store.folder, theirs, ours) ? ours : commitTree(store, tree, [...new Set([theirs, ours])], message);
}
async function pushBranchMerges(merges, trees, message) {
	const commits = await Promise.all(merges.map((merge, index) => commitMerge(merge, trees[index], message)));
	for (const store of new Set(merges.map((merge) => merge.store))) {
		const updates = merges.flatMap((it, index) => it.store === store ? {
			ref: it.branch,
			commit: commits[index]
		} : []);
		const push = await store.push(updates);
		if (push.status !== "pushed") return push;
	}
	return {
		status: "pushed",
		cause: ""
	};
}
async function hasNewerWork(folder, remote, mem, places) {
	const branches = [META_BRANCH, ...places.branches.flatMap(([name, branch]) => name === mem ? branch : [])];
	const [tips, ours] = await Promise.all([remote.fetchTips([], branches), readBranches(folder)]);
	for (const branch of branches) {
		const [theirTip, ourTip] = [tips[branch], ours[branch]];
		if (!theirTip || !ourTip || await isAncestor(folder, theirTip, ourTip)) continue;
		if ((await diffTrees(remote, ourTip, theirTip)).some(({ path }) => findMemFile(places, path, branch)?.mem === mem)) return true;
	}
	return false;
}
// src/publish/pull-request.ts
const shortName = (ref) => ref.replace("refs/heads/", "");
const noteConflicts = (paths) => paths.length === 0 ? [] : [require_start.toNote("warning", `A person changed the same lines as the loop, and their text was kept: ${listSome(paths)}. The next sync looks at it again.`)];
const REPLACED_MARKER = /<!-- memstead-loop: continues after (\d+) -->/;
function describeReplacement(to, predecessor) {
	const branch = shortName(nameCurrentBranch(to.branch, { predecessor }));
	return [
		`memstead-loop closed this pull request, because a force push removed commits from \`${shortName(to.base)}\` that it was made on. Merging it would bring their content back. This does not count as a rejection.`,
		`The remaining work continues in a pull request from \`${branch}\`, without the entities of the removed files.`,
		"The server still shows the removed commits here. If they hold private data, ask the server's administrator to purge this pull request.",
		`<!-- memstead-loop: continues after ${predecessor} -->`
	].join("\n\n");
}
async function findPull({ forge, branch, base }) {
	const findLatest = (predecessor) => require_start.orThrow(forge).findLatest(shortName(nameCurrentBranch(branch, { predecessor })), shortName(base));
	let pull = await findLatest();
	let lineage = {};
	while (pull) {
		const { number, state, url, body = "" } = pull;
		const marked = Number(REPLACED_MARKER.exec(body)?.[1]) || void 0;
		const predecessor = Math.max(marked ?? 0, number);
		const next = marked || state === "closed" ? await findLatest(predecessor) : void 0;
		const hasSuccessor = next !== void 0 && next.number > predecessor;
		if (!marked && !hasSuccessor) return {
			number,
			state,
			url,
			...lineage
		};
		lineage = {
			predecessor,
			firstReplaced: lineage.firstReplaced ?? number
		};
		if (!hasSuccessor) return {
			number: predecessor,
			state: "replaced",
			url,
			...lineage
		};
		pull = next;
	}
}
async function closeRebuiltPull(to, work) {
	const { pull, branch } = work.tips;
	if (!work.isRebuilt || pull?.state !== "open" || !branch) return work;
	const { number, firstReplaced = number } = pull;
	const body = describeReplacement(to, number);
	await require_start.orThrow(to.forge).update(number, {
		body,
		state: "closed"
	});
	if (firstReplaced !== number) await require_start.orThrow(to.forge).update(firstReplaced, { body });
	const replacedPull = {
		...pull,
		state: "replaced",
		predecessor: number,
		firstReplaced
	};
	return {
		...work,
		tips: {
			...work.tips,
			branch: void 0,
			pull: replacedPull
		},
		replaces: void 0,
		obsolete: [...new Map([...work.obsolete, [nameCurrentBranch(to.branch, pull), branch]])]
	};
}
const noteRebuild = ({ base }, isRebuilt = false) => isRebuilt ? [require_start.toNote("warning", `A force push removed commits from ${shortName(base)} that the loop's work was made on. The work was rebuilt without them, and without the entities of their files.`)] : [];
async function deleteObsoleteBranches({ remote }, { obsolete }) {
	const push = obsolete.length > 0 ? await remote.push(toDeletions(obsolete)) : void 0;
	if (!push || push.status === "pushed" || push.status === "raced") return [];
	const cause = `${listSome(obsolete.map(([ref]) => shortName(ref)))} has commits that a force push removed from the base, and could not be deleted (${push.cause}).`;
	return [require_start.toNote("warning", `${cause} Delete it on the remote.`)];
}
function pushBranch({ remote, branch }, work, commit) {
	const ref = nameCurrentBranch(branch, work.tips.pull);
	return remote.push([{
		ref,
		commit,
		replaces: work.replaces
	}, ...toDeletions(work.tips.parked)]);
}
async function describe(to, { tips, commit }) {
	const fork = await findFork(to, tips.base, commit);
	const differences = await listWorkDifferences(to, fork, commit);
	return describePullRequest(await to.remote.listMessages(tips.base, commit), differences, to.layout);
}
async function proposeWork(to, forge, work, isNew) {
	const branch = shortName(nameCurrentBranch(to.branch, work.tips.pull));
	const open = work.tips.pull?.state === "open" ? work.tips.pull : void 0;
	if (open && !isNew) return {
		pull: open,
		notes: []
	};
	async function send(api) {
		const text = await describe(to, work);
		if (!open) {
			const { number, state, url } = await api.open(branch, shortName(to.base), text);
			return {
				...work.tips.pull,
				number,
				state,
				url
			};
		}
		await api.update(open.number, text);
		return open;
	}
	const pull = forge instanceof require_start.Problem ? forge : await send(forge).catch(require_start.asProblem);
	if (!(pull instanceof require_start.Problem)) return {
		pull,
		notes: []
	};
	if (open) return {
		pull: open,
		notes: [require_start.toNote("warning", pull.message)]
	};
	return { notes: [require_start.toNote("error", `The work is safe on the branch ${branch}, and has no pull request. ${pull.message}`)] };
}
// src/publish/deliver.ts
const TRIES_AFTER_RACE = 8;
const TRIES_AFTER_FAILURE = 4;
function listSyncedFiles({ context, claim, accepted }, { top }) {
	const { run, ticket } = claim;
	if (run.operation !== "sync" || !ticket || accepted.result.after.baseline !== "current") return {};
	const dispositions = ticket.pending.map((path) => [path, tagDisposition("accepted", hashFile((0, node_path.join)(context.root, path)))]);
	return { [relativePath(top, (0, node_path.join)(context.root, advanceFile(run.binding)))]: Object.fromEntries(dispositions) };
}
async function pushOrPark(to, work, commit, runId) {
	const target = await closeRebuiltPull(to, work).catch(require_start.asProblem);
	const push = target instanceof require_start.Problem ? {
		status: "refused",
		cause: target.message
	} : await pushBranch(to, target, commit);
	if (push.status !== "refused") return {
		...push,
		notes: []
	};
	const ref = nameParkedBranch(to.branch, runId);
	const message = `${shortName(nameCurrentBranch(to.branch, work.tips.pull))} refused the push (${push.cause}). The work waits on ${shortName(ref)}.`;
	return {
		...await to.remote.push([{
			ref,
			commit
		}]),
		notes: [require_start.toNote("warning", message)]
	};
}
async function tryToPush(run, to, pull, wasOpen) {
	const { context, claim, accepted, before, after } = run;
	const { remote, layout } = to;
	const tips = await fetchTips(to, pull);
	const closedTip = pull?.state === "closed" && pull.number === wasOpen ? tips.branch ?? tips.pullHead : void 0;
	const work = closedTip ? {
		tips: {
			...tips,
			parked: []
		},
		commit: closedTip,
		isUnmerged: true,
		conflicts: [],
		obsolete: []
	} : await readBranchWork(to, tips);
	const inMemRepos = await listBranchMerges(accepted.work, claim.boundary, run.memRemotes);
	const filter = await createContentFilter(to, tips.base, await filterDropped(to, tips.base, [to.head]));
	const forcePush = `A force push removed commits from ${shortName(to.base)} during the run`;
	if (closedTip && (filter || hasDropped(await findDroppedCommits(to, tips.base, closedTip)))) {
		const warning = `${forcePush}, and its pull request was closed, so its work was discarded.`;
		return {
			status: "pushed",
			cause: "",
			notes: [require_start.toNote("warning", warning)]
		};
	}
	if (filter?.hasDroppedFiles && inMemRepos.length > 0) return {
		status: "refused",
		cause: `${forcePush}, and the work may describe their files.`,
		notes: []
	};
	const described = {
		...claim.run,
		sources: claim.before.facts.sources
	};
	const filterRun = async (conflicts) => {
		const message = writeCommitMessage(described, accepted.receipt, conflicts, accepted.failure);
		const change = {
			before,
			after,
			message,
			sourceCommit: to.head
		};
		return await filter?.filterChange(change) ?? change;
	};
	const change = await filterRun([]);
	const inRepository = {
		store: remote,
		layout,
		base: change.before,
		ours: change.after,
		theirs: work.commit
	};
	const synced = filter?.hasDroppedFiles ? {} : listSyncedFiles(run, to);
	const { trees, conflicts } = await mergeTrees([inRepository, ...inMemRepos], synced);
	const [tree, ...memTrees] = trees;
	const { message } = conflicts.length > 0 ? await filterRun(conflicts) : change;
	const notes = [...noteRebuild(to, Boolean(filter || work.isRebuilt)), ...noteConflicts([...work.conflicts, ...conflicts])];
	const memPush = await pushBranchMerges(inMemRepos, memTrees, message);
	const isDone = (await diffTrees(remote, work.commit, tree)).length === 0;
	if (memPush.status !== "pushed" || isDone) return {
		...memPush,
		toBase: !work.isUnmerged,
		notes
	};
	if (context.options.publish === "push" && !work.isUnmerged) {
		const push = await remote.push([{
			ref: to.base,
			commit: await commitTree(remote, tree, [tips.base], message)
		}]);
		if (push.status !== "refused") return {
			...push,
			toBase: true,
			notes
		};
		notes.push(require_start.toNote("warning", `${shortName(to.base)} refused the push (${push.cause}), so the work goes to a pull request.`));
	}
	const pushed = await pushOrPark(to, work, await (closedTip ? commitTree(remote, tree, [closedTip], message) : commitWork(to, tips.base, tree, [work.commit], message)), claim.run.id);
	return {
		...pushed,
		notes: [...notes, ...pushed.notes]
	};
}
async function deliver(context, to, claim, accepted, findPull, wasOpen) {
	const { checkpoint, own } = accepted.work;
	const place = checkpoint.workTrees[0];
	to.remote.borrowObjects(place.env?.GIT_OBJECT_DIRECTORY);
	const entries = own.flatMap((it) => it.place === place ? it.entries.to : []);
	const after = await editTree(to.remote, place.tree, entries);
	const memRemotes = new Map();
	for (const folder of new Set(own.flatMap(({ place }) => "branch" in place ? place.folder : []))) memRemotes.set(folder, await openRemote(context, folder));
	const run = {
		context,
		claim,
		accepted,
		before: place.tree,
		after,
		memRemotes
	};
	for (let tries = 1;; tries++) {
		const tried = await tryToPush(run, to, await findPull(), wasOpen).catch(require_start.asProblem);
		const push = tried instanceof require_start.Problem ? {
			status: "failed",
			cause: tried.message,
			notes: []
		} : tried;
		const limit = {
			pushed: 0,
			refused: 0,
			raced: TRIES_AFTER_RACE,
			failed: TRIES_AFTER_FAILURE
		}[push.status];
		if (tries >= limit) return push;
		context.host.log.say(`The push did not go through (${push.cause}). Trying again.`);
		await context.clock.sleep(tries * (500 + Number.parseInt(claim.run.id.slice(0, 4), 16) % 1e3));
	}
}
// src/publish/overlay.ts
const digest = (bytes) => bytes ? digestOf(bytes.toString("latin1").replaceAll("\r\n", "\n")) : "";
const readFile = (top, path) => (0, node_fs.existsSync)((0, node_path.join)(top, path)) ? (0, node_fs.readFileSync)((0, node_path.join)(top, path)) : void 0;
const digestFile$1 = require_start.__name((top, path) => digest(readFile(top, path)), "digestFile");
const digestChanges = (changes) => Object.fromEntries(changes.map(({ path, after }) => [path, digest(after)]));
async function listUncommitted(top, { layout }) {
	const changed = await listStatusPaths(top, [
		"--untracked-files=all",
		"--",
		...layout.pathspecs
	]);
	const stores = await listCheckoutFiles(top, ["untracked-or-ignored"], [layout.advanceStores]);
	const holdsDecisions = (path) => parseAdvance(path, readFile(top, path)).digest !== "";
	return [...changed.filter(layout.isWork), ...stores.filter(layout.isWork).filter(holdsDecisions)];
}
async function planOverlay(top, to, head, commit, earlier) {
	const differing = head === commit ? [] : (await listWorkDifferences(to, head, commit)).map(({ path }) => path);
	const paths = [...new Set([
		...differing,
		...Object.keys(earlier),
		...await listUncommitted(top, to)
	])];
	const names = paths.flatMap((path) => [`${head}:${path}`, `${commit}:${path}`]);
	const blobs = paths.length > 0 ? await readObjects(to.remote.folder, names, to.remote.env) : [];
	const files = paths.map((path, index) => ({
		path,
		onDisk: readFile(top, path),
		atHead: blobs[2 * index]?.bytes,
		wanted: blobs[2 * index + 1]?.bytes
	})).filter(({ path, onDisk, wanted }) => !to.layout.mayBeSource(path) || isEntityText(`${wanted ?? onDisk}`));
	const isUncommitted = ({ path, onDisk, atHead, wanted }) => ![
		digest(atHead),
		digest(wanted),
		earlier[path]
	].includes(digest(onDisk));
	return {
		files: files.filter((file) => !isUncommitted(file)),
		uncommitted: files.filter(isUncommitted).map(({ path }) => path)
	};
}
function writeOverlay(top, files) {
	for (const { path, onDisk, wanted } of files) if (!wanted) (0, node_fs.rmSync)((0, node_path.join)(top, path), { force: true });
	else if (digest(onDisk) !== digest(wanted)) writeFileAtomically((0, node_path.join)(top, path), wanted);
	const changed = files.filter(({ atHead, wanted }) => digest(atHead) !== digest(wanted));
	return Object.fromEntries(changed.map(({ path, wanted }) => [path, digest(wanted)]));
}
// src/publish/remote-publisher.ts
const PULL_ADVICE = "The work is on origin, and your checkout is left as it was. Get it with: git pull";
async function listChangedMems(to, from, commit) {
	const paths = (await listWorkDifferences(to, from, commit)).map(({ path }) => path);
	return [...new Set(paths.flatMap((path) => to.layout.mayBeSource(path) ? [] : to.layout.findOwner(path) ?? []))];
}
async function readClosedPull(to, { base, pull, pullHead }) {
	if (!pull || !pullHead) return void 0;
	const mems = await listChangedMems(to, await findFork(to, base, pullHead), pullHead);
	const runs = (await to.remote.listMessages(base, pullHead)).flatMap(parseCommitMessage).reverse();
	const inputs = Object.fromEntries(runs.map(({ binding, sources, declaration }) => [binding, {
		sources,
		declaration
	}]));
	return {
		number: pull.number,
		mems,
		inputs
	};
}
async function readTips(to, opensPull) {
	const pull = await findPull(to).catch(require_start.asProblem);
	if (opensPull || !(pull instanceof require_start.Problem)) {
		const tips = await fetchTips(to, require_start.orThrow(pull));
		return tips.hasNewerBranch ? fetchTips(to, await findPull(to)) : tips;
	}
	const tips = await fetchTips(to, void 0);
	if ((tips.branch || tips.hasNewerBranch) && !(to.forge instanceof require_start.Problem)) throw pull;
	return tips;
}
async function updatePullRequest(to, work, hasNewRun) {
	const notes = noteRebuild(to, work.isRebuilt);
	if (!work.isUnmerged) return { notes: [...notes, ...await deleteObsoleteBranches(to, work)] };
	const isBehind = work.commit !== work.tips.branch;
	const push = isBehind ? await pushBranch(to, work, work.commit) : void 0;
	if (push && push.status !== "pushed") {
		const isOpen = work.tips.pull?.state === "open";
		const note = require_start.toNote(isOpen ? "warning" : "error", `${shortName(nameCurrentBranch(to.branch, work.tips.pull))} could not be brought up to date (${push.cause}). The next run tries again.`);
		return {
			pull: isOpen ? work.tips.pull : void 0,
			notes: push.status === "raced" ? [] : [note]
		};
	}
	notes.push(...noteConflicts(work.conflicts), ...await deleteObsoleteBranches(to, work));
	const proposed = await proposeWork(to, to.forge, work, hasNewRun || isBehind);
	return {
		pull: proposed.pull,
		notes: [...notes, ...proposed.notes]
	};
}
async function prepareCleanUp(context, claim, work, changes) {
	const place = work.checkpoint.workTrees[0];
	const committed = new Set(work.commits.get(place.folder)?.paths);
	await unstagePaths(place, changes.map(({ path }) => path).filter((path) => !committed.has(path)));
	if (claim.boundary.isMcpOnly || changes.length === 0) return [];
	const patch = await savePatch(context, changes, "published.patch");
	return [require_start.toNote("notice", `The run's work, with any edits of yours to the same mem, is also saved in ${patch}.`)];
}
var RemotePublisher = class {
	forge;
	connection;
	seen;
	unlock;
	constructor(forge) {
		this.forge = forge;
	}
	async syncWithRemote(context) {
		const { options, host } = context;
		const to = await this.connect(context);
		if (!host.isRunner) this.unlock ??= await lockWorkspace(context.root, "memstead-loop-publish", 0);
		if (this.seen) to.head = (await readHead(to.top)).commit;
		const opensPull = options.publish === "pull-request";
		const found = await readBranchWork(to, await readTips(to, opensPull));
		const work = options.dryRun ? found : await closeRebuiltPull(to, found);
		const { base, pull } = work.tips;
		if (base !== to.head && await to.remote.findMergeBase(to.head, base, [base]) !== to.head) throw new require_start.Problem(`HEAD (${to.head}) is not on origin's ${shortName(to.base)}, so a baseline could not name it. Push it first, or check out the branch again.`);
		const job = readPublishJob(context);
		const { files, uncommitted } = await planOverlay(to.top, to, to.head, work.commit, job.published?.overlay ?? {});
		if (uncommitted.length > 0) throw new require_start.Problem(`publish needs the mems as they are committed, and these have changes: ${listSome(uncommitted)}. Commit and push them, or stash them. If git ignores one, use "git add --force".`);
		const staleMems = job.published?.staleMems ?? (host.isRunner ? await listChangedMems(to, to.head, base) : []);
		const published = {
			overlay: writeOverlay(to.top, files),
			staleMems,
			pull
		};
		updatePublishJob(context, { published });
		this.seen = work;
		const updated = options.dryRun ? {
			pull: work.isUnmerged ? pull : void 0,
			notes: []
		} : await updatePullRequest(to, work, false);
		if (updated.pull && updated.pull !== pull) updatePublishJob(context, { published: {
			...published,
			pull: updated.pull
		} });
		const ended = pull?.state === "closed" ? {
			kind: "closed",
			pull: pull.number,
			opensPull
		} : {
			kind: "none",
			opensPull
		};
		return {
			work: work.isUnmerged ? {
				kind: "unmerged",
				pull: updated.pull?.number
			} : ended,
			readClosedPull: () => readClosedPull(to, work.tips),
			pullRequestUrl: updated.pull?.url,
			notes: updated.notes
		};
	}
	async confirmMem(context, { workspace, sources }, { mem }, boundary) {
		const [to, seen] = [await this.connect(context), this.seen];
		if (readPublishJob(context).published?.staleMems.includes(mem.name)) return false;
		if ((await sources.repository(to.top)).head !== to.head) return false;
		const newer = await listCommits(to.remote, [`${to.head}..${seen.tips.base}`]);
		if (Object.values(mem.baselines).some((baseline) => newer.includes(baseline))) return false;
		const { storage } = mountOf(workspace, mem.name);
		const [config] = to.layout.listCoreFiles(mem.name);
		const isOnRemote = async (path) => !path.startsWith("../") && (await readObjects(to.remote.folder, [`${seen.commit}:${path}`], to.remote.env))[0];
		if (config && !await isOnRemote(config)) throw new require_start.Problem(`The mem "${mem.name}" is not on origin's ${shortName(to.base)}, so its work cannot be published there. Commit and push it, or drop publish.`);
		const memRepo = storage.type === "git-branch" ? memRepository(context.root, storage) : void 0;
		const memRemote = memRepo && await openRemote(context, memRepo);
		const remotes = memRemote ? [to.remote, memRemote] : [to.remote];
		for (const remote of remotes) {
			const { status, cause } = await remote.push([{
				ref: `${to.branch}.test`,
				commit: ""
			}], ["--dry-run"]);
			if (status === "failed") throw new require_start.Problem(`origin would refuse the work (${cause}). Set github-token, and give the job the permission "contents: write".`);
		}
		if (memRemote && await hasNewerWork(memRepo, memRemote, mem.name, boundary)) return false;
		const now = await readBranchWork(to, await fetchTips(to, seen.tips.pull));
		return !(await listChangedMems(to, seen.commit, now.commit)).includes(mem.name);
	}
	async publish(context, claim, accepted) {
		const { work, changed } = accepted;
		const place = work.checkpoint.workTrees[0];
		const notes = await restoreGit(work, place, false);
		const { published } = readPublishJob(context);
		const opensPull = context.options.publish === "pull-request" && published?.pull?.state !== "open";
		const isWorthPublishing = claim.run.paid || !opensPull || claim.run.operation !== "verify" && work.own.some(isContent);
		const delivery = changed && isWorthPublishing ? await this.push(context, claim, accepted).catch(require_start.asProblem) : { notes: [] };
		if (delivery instanceof require_start.Problem) {
			await stageIgnoredFiles(work, place);
			updatePublishJob(context, { published: published && {
				...published,
				overlay: {}
			} });
			return {
				to: "checkout",
				notes,
				failure: `Its work could not be published, and is still in the checkout. ${delivery.message}`
			};
		}
		const changes = work.own.filter((change) => change.place === place);
		const store = relativePath(place.folder, (0, node_path.join)(context.root, advanceFile(claim.run.binding)));
		const overlay = {
			...published?.overlay,
			[store]: digestFile$1(place.folder, store),
			...digestChanges(changes)
		};
		if (work.checkpoint.isShared) notes.push(...await prepareCleanUp(context, claim, work, changes));
		updatePublishJob(context, { published: published && {
			...published,
			overlay
		} });
		const all = {
			...delivery,
			notes: [...notes, ...delivery.notes]
		};
		if (delivery.to === "push" && !context.host.isRunner) {
			const written = work.own.filter(({ file }) => file === ".memstead/changes.jsonl" || isEntityFile(file));
			return {
				...all,
				wrote: listAddedLines(written),
				notes: [...all.notes, require_start.toNote("notice", PULL_ADVICE)]
			};
		}
		if (delivery.to !== "pull-request") return all;
		return published ? {
			...all,
			view: "pull-request"
		} : {
			...all,
			wrote: listAddedLines(work.own)
		};
	}
	async cleanUp(context) {
		const { published } = readPublishJob(context);
		const keepsWork = context.host.isRunner && !context.options.dryRun;
		if (published && Object.keys(published.overlay).length > 0 && !keepsWork) {
			const to = await this.connect(context);
			const { commit } = await readHead(to.top);
			const { files } = await planOverlay(to.top, to, commit, commit, published.overlay);
			updatePublishJob(context, { published: {
				...published,
				overlay: writeOverlay(to.top, files)
			} });
		}
		await this.unlock?.();
	}
	async push(context, claim, accepted) {
		context.host.log.startPhase("Publish the work");
		const to = await this.connect(context);
		const committed = accepted.work.checkpoint.workTrees[0]?.userCommits?.paths.filter(to.layout.isWork) ?? [];
		if (committed.length > 0) throw new require_start.Problem(`A commit or checkout of yours during the run changed ${listSome(committed)}, and the work builds on that. Commit and push it yourself.`);
		const earlier = readPublishJob(context).published?.pull;
		const askForPull = () => findPull(to).catch(() => earlier);
		const { status, cause, toBase, notes } = await deliver(context, to, claim, accepted, askForPull, earlier?.state === "open" ? earlier.number : void 0);
		if (status !== "pushed") throw new require_start.Problem(cause);
		if (toBase) return {
			to: "push",
			notes
		};
		const proposed = await askForPull().then(async (pull) => readBranchWork(to, await fetchTips(to, pull))).then(async (work) => updatePullRequest(to, await closeRebuiltPull(to, work), true)).catch((error) => ({
			pull: void 0,
			notes: [require_start.toNote("error", `The work is safe on ${shortName(to.branch)}. ${require_start.asProblem(error).message}`)]
		}));
		return {
			to: "pull-request",
			pullRequestUrl: proposed.pull?.url,
			notes: [...notes, ...proposed.notes]
		};
	}
	connect(context) {
		this.connection ??= connect(context, this.forge);
		return this.connection;
	}
};
// src/loop/context.ts
function openContext(step) {
	const { scripts, agent } = step.options;
	const preset = agent ? presetAgent(agent) : void 0;
	const agents = Object.fromEntries(OPERATION_KINDS.map((it) => [it, scripts[it] ? shellAgent(scripts[it]) : it === "verify" ? void 0 : preset]));
	const publisher = step.options.publish === "none" ? leaveInCheckout : new RemotePublisher();
	return {
		...step,
		store: step.host.openStore(step, step.clock),
		agents,
		publisher
	};
}
function presetAgent(agent) {
	let run;
	return {
		async prepare(step) {
			run ??= await (await Promise.resolve().then(() => require("./preset.js"))).openPreset(step, agent);
		},
		run: (...given) => run(...given)
	};
}
function listAgentOperations({ agents }) {
	return OPERATION_KINDS.filter((operation) => agents[operation]);
}
// src/report/report.ts
const emptyLoopReport = () => ({
	kind: "loop",
	result: "idle",
	dryRun: false,
	changed: false,
	paths: [],
	notes: [],
	health: [],
	runs: [],
	pairs: [],
	forecast: [],
	rotations: [],
	findings: [],
	recent: []
});
const emptyCheckReport = () => ({
	kind: "check",
	result: "failed",
	notes: [],
	checked: [],
	untouched: 0,
	findings: []
});
const uniqueNotes = (notes) => [...new Map(notes.map((note) => [note.message, note])).values()];
// src/util/clock.ts
const systemClock = {
	now: Date.now,
	sleep: node_timers_promises.setTimeout
};
// src/loop/job.ts
const LATEST_FILE = "job-latest";
const readJob = (step) => readJobFile(step, getBranchFileName(step, "job")) ?? {
	id: (0, node_crypto.randomUUID)(),
	branch: step.branch,
	changedMems: [],
	paths: [],
	held: {},
	sourceCommits: {}
};
function readLatestJob(step) {
	const latest = readJobFile(step, LATEST_FILE);
	return latest && readJob({
		...step,
		branch: latest.branch
	});
}
function updateJob(step, changes) {
	const job = {
		...readJob(step),
		...changes
	};
	writeJobFile(step, getBranchFileName(step, "job"), job);
	writeJobFile(step, LATEST_FILE, { branch: step.branch });
	step.host.requestPostStep?.(step, Boolean(job.started ?? job.unsaved ?? Object.keys(job.held).length));
	return job;
}
function noteStartedRun(step, claim, checkpoint, reasons) {
	updateJob(step, { started: {
		claim,
		checkpoint,
		reasons,
		options: {
			...step.options,
			scripts: {},
			token: void 0
		},
		hadToken: Boolean(step.options.token)
	} });
}
// src/gate/out-of-scope.ts
const toPattern = (path) => `/${path.replace(/[\\*?[ ]/g, "\\$&").replace(/[\r\n\uFFFD]+/g, "[! -~]*")}\n`;
async function hideNewFiles(place, wanted) {
	const listUnwanted = async () => (await listNewFiles(place)).filter((path) => !wanted.has(path));
	const paths = await listUnwanted();
	if (!place.git || paths.length === 0) return new Set();
	(0, node_fs.mkdirSync)((0, node_path.dirname)(place.git.exclude), { recursive: true });
	(0, node_fs.appendFileSync)(place.git.exclude, `\n${paths.map(toPattern).join("")}`);
	return new Set(await listUnwanted());
}
async function hideSubmodules({ folder, git: saved }, strays) {
	const input = strays.filter(({ submodule, status }) => submodule && status === "M").map(({ path }) => path);
	if (saved) await markUnchanged(folder, input);
}
const staysOnDisk = ({ status, path }) => status === "A" && !/(^|\/)\.gitignore$/.test(path);
function sortStrays({ host }, { strays, scratchFiles, commits }) {
	const pushed = new Map([...commits].map(([folder, made]) => [folder, new Set(made.pushedPaths)]));
	const scratch = new Set(scratchFiles);
	function fateOf(change) {
		const { place, path } = change;
		const mayTouch = host.isRunner && ("branch" in place || place.holdsWorkspace);
		if (mayTouch && pushed.get(place.folder)?.has(path)) return "pushed";
		if (!mayTouch) return "left";
		return "branch" in place || scratch.has(change) || !staysOnDisk(change) ? "put-back" : "hidden";
	}
	const sorted = {
		"put-back": [],
		pushed: [],
		hidden: [],
		left: []
	};
	for (const change of strays) sorted[fateOf(change)].push(change);
	return sorted;
}
function warnOf(changes, fate, what = "changed files outside its mem") {
	const message = maskSecrets(`The run ${what}, ${fate}: ${listSome(changes.map(({ name }) => name))}.`);
	return changes.length > 0 ? [require_start.toNote("warning", message)] : [];
}
async function putBack(step, changes, staying) {
	if (changes.length === 0) return void 0;
	const patch = await savePatch(step, changes, "put-back.patch");
	await restore(changes, staying);
	return patch;
}
async function tidyWorkTree(step, { own, strays, commits }, place, pushed) {
	await clearGitState(place);
	const made = commits.get(place.folder);
	if (made) await restorePushed(place, made.pushed, pathsAt(place, pushed));
	if (changesAt(place, strays).length === 0) return [];
	await hideSubmodules(place, changesAt(place, strays));
	const exposed = await hideNewFiles(place, new Set([...pathsAt(place, own), ...made?.pushedPaths ?? []]));
	if (exposed.size === 0) return [];
	return (await diffWorkTree(place)).filter(({ path }) => exposed.has(path)).map((it) => ({
		...it,
		place,
		name: relativePath(step.root, (0, node_path.join)(place.folder, it.path))
	}));
}
async function putBackStrays(step, work) {
	const { "put-back": unwanted, pushed, hidden, left } = sortStrays(step, work);
	const patch = await putBack(step, [...unwanted, ...work.cosmetic], [...work.own, ...left]);
	const scratch = new Set(work.scratchFiles);
	const [inMem, outside] = [unwanted.filter((it) => scratch.has(it)), unwanted.filter((it) => !scratch.has(it))];
	const notes = [...warnOf(outside, `which were put back and saved in ${patch}`), ...warnOf(inMem, `which were removed and saved in ${patch}`, "added Markdown files with no front matter to its mem")];
	if (work.checkpoint.isShared && work.cosmetic.length > 0) notes.push(require_start.toNote("notice", `Edits of only whitespace and timestamps were undone, and saved in ${patch}.`));
	const removed = new Set();
	for (const place of work.checkpoint.workTrees.filter(({ holdsWorkspace }) => holdsWorkspace && step.host.isRunner)) {
		const exposed = await tidyWorkTree(step, work, place, pushed);
		notes.push(...warnOf(exposed, `which were put back and saved in ${await putBack(step, exposed, [])}`));
		for (const { name } of exposed) removed.add(name);
	}
	const overwritten = left.filter(({ status }) => status !== "A");
	const saved = overwritten.length > 0 ? `, with the old text saved in ${await savePatch(step, overwritten, "left.patch")}` : "";
	const onDisk = hidden.filter(({ name }) => !removed.has(name));
	notes.push(...warnOf(pushed, "and pushed them itself"), ...warnOf(onDisk, "which stay on disk and are kept from \"git add\""), ...warnOf(left, `which were left as they are and are no part of its work${saved}`, "or you changed other files"));
	return {
		left: [
			...pushed,
			...onDisk,
			...left
		],
		notes
	};
}
// src/memstead/engine.ts
const KNOWN_VERSION = "0.25.0";
const NO_ENGINE = `The engine (memstead) is not on PATH. Set memstead-version, for example to ${KNOWN_VERSION}.`;
const refusalSchema = object({
	code: string(),
	message: string()
});
const quickstartSchema = object({ seed_entity: string() });
const briefSchema = object({ brief: string() });
const typeSchema = object({ markdown: string() });
const verifySchema = object({ format: literal("memstead-verify/v1") });
const healthSchema = object({ load_errors: _default(array(object({
	file: string(),
	error: string()
})), []) });
const anchorStateSchema = object({
	entity_id: string(),
	artifact: string(),
	grain: string(),
	span: nullish(string()),
	state: nullish(string())
});
const anchorsSchema = object({ anchors: array(object({
	...anchorSchema.shape,
	...anchorStateSchema.shape
})) });
const listSchema = object({ hits: array(object({
	id: string(),
	entity_type: string(),
	stub: boolean()
})) });
const verifyAnchorsSchema = object({
	anchors: array(anchorStateSchema),
	hash_backfilled: number(),
	entity_end_unreconciled: nullish(string())
});
const isStaleAnchor = ({ state }) => [
	"drifted",
	"orphaned",
	"unresolvable",
	"span_absent"
].includes(state ?? "");
function collector() {
	const chunks = [];
	return {
		stream: new node_stream.Writable({ write(chunk, _, done) {
			chunks.push(chunk);
			done();
		} }),
		bytes: () => Buffer.concat(chunks)
	};
}
var Engine = class Engine {
	root;
	env;
	timeoutMinutes;
	constructor(root, env, timeoutMinutes) {
		this.root = root;
		this.env = env;
		this.timeoutMinutes = timeoutMinutes;
	}
	async checkVersion() {
		const version = /\d+\.\d+\.\d+/.exec((await this.run(["--version"])).stdout.toString())?.[0] ?? "";
		const release = (text) => text.split(".", 2).reduce((sum, part) => sum * 1e3 + Number(part), 0);
		if (release(version) <= release("0.25.0")) return [];
		return [require_start.toNote("warning", `The engine is ${version}, newer than ${KNOWN_VERSION}, which this release was tested with. Formats that we do not know are refused. Update memstead-loop, or set memstead-version to ${KNOWN_VERSION}.`)];
	}
	async brief(binding, operation) {
		const flags = operation === "build" ? [] : [`--${operation}`];
		return (await this.ask([
			"projection",
			"brief",
			...flags,
			"--",
			binding
		], briefSchema)).brief;
	}
	async verify(binding) {
		await this.ask([
			"projection",
			"verify",
			"--",
			binding
		], verifySchema, watchForCancel());
	}
	async quickstart(mem) {
		const { MEMSTEAD_WORKSPACE: _, ...env } = this.env;
		const args = [
			"quickstart",
			"--repo=.",
			`--name=${mem}`,
			"--agent=codex"
		];
		const { seed_entity } = await new Engine(this.root, env, this.timeoutMinutes).ask(args, quickstartSchema);
		await this.ask([
			"delete",
			"--",
			seed_entity
		], unknown());
	}
	async addBinding(mem) {
		const flags = [
			`--mem=${mem}`,
			"--source=.",
			"--medium-type=codebase",
			"--name=code"
		];
		await this.ask([
			"projection",
			"init",
			...flags
		], unknown());
	}
	async setBaseline(mem, key, token) {
		await this.ask([
			"mem",
			"set-sync-state",
			"--",
			mem,
			key,
			token
		], unknown());
	}
	async describeTypes(mem) {
		const list = await this.ask(["type", `--mem=${mem}`], extend(typeSchema, { schema: string() }));
		const { createSchemaWorkspace } = await Promise.resolve().then(() => require("./schema-workspace.js"));
		const workspace = `--workspace=${createSchemaWorkspace(this.root, list.schema)}`;
		const names = list.markdown.match(/(?<=^- \*\*).+?(?=\*\*)/gm) ?? [];
		return Promise.all(names.map(async (name) => ({
			name,
			...await this.ask([
				workspace,
				"type",
				"--",
				name
			], typeSchema)
		})));
	}
	async readAnchorStates(mem) {
		return (await this.ask(["anchors", `--mem=${mem}`], anchorsSchema)).anchors;
	}
	verifyAnchors(mem) {
		return this.ask(["verify-anchors", `--mem=${mem}`], verifyAnchorsSchema);
	}
	async listEntities(mem) {
		const { hits } = await this.ask([
			"list",
			`--mem=${mem}`,
			`--limit=${2 ** 31}`
		], listSchema);
		return hits.filter(({ stub }) => !stub);
	}
	async loadErrors() {
		return (await this.ask(["health"], healthSchema)).load_errors;
	}
	async ask(args, schema, cancel) {
		const command = ["memstead", ...args.filter((it) => !it.startsWith("--"))].join(" ");
		const { failure, stdout, stderr } = await this.run([
			"--json",
			"--quiet",
			...args
		], cancel);
		if (failure) {
			const refusal = require_start.attempt(() => parseJson("", stdout, refusalSchema));
			if (refusal instanceof require_start.Problem) throw new require_start.OutageError(`${command} ${failure}. ${stderr.toString().slice(-500)}`.trim());
			if (require_start.isResourceFailure(refusal.message)) throw new require_start.OutageError(`${command} failed: ${refusal.message}`);
			throw new require_start.Problem(`${command} refused (${refusal.code}): ${refusal.message}`);
		}
		const answer = require_start.attempt(() => parseJson("", stdout, schema));
		if (!(answer instanceof require_start.Problem)) return answer;
		throw new require_start.Problem(`${command} did not print the JSON that we expect; it began: ${stdout.toString("utf8", 0, 120).trim()}. Set memstead-version to ${KNOWN_VERSION}, or update memstead-loop for a newer engine.`);
	}
	async run(args, cancel) {
		const [stdout, stderr] = [collector(), collector()];
		const { root: cwd, env, timeoutMinutes } = this;
		return {
			failure: await runContained("memstead", args, {
				cwd,
				env,
				timeoutMinutes,
				cancel,
				stdout: stdout.stream,
				stderr: stderr.stream
			}),
			stdout: stdout.bytes(),
			stderr: stderr.bytes()
		};
	}
};
// src/runtime/environment.ts
const RUNNER_VARIABLES = /^(ACTIONS_(RUNTIME|RESULTS|CACHE|ID_TOKEN)_|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i;
function environmentFor({ host, root, options: { token } }, repositories) {
	const isWithheld = (name) => RUNNER_VARIABLES.test(name) || host.stepVariables.includes(name.toUpperCase());
	const inherited = listInheritedVariables().filter(([name, value]) => !isWithheld(name) && !(token && value === token));
	return {
		...Object.fromEntries(inherited),
		...gitEnvironment(repositories),
		MEMSTEAD_WORKSPACE: root
	};
}
// src/runtime/engine.ts
const hasEngine = async ({ options }) => options.engineVersion !== void 0 || options.installsEngine || await which("memstead") !== "";
async function findDownloadedEngine() {
	const [path, downloads] = [await which("memstead"), process.env.RUNNER_TOOL_CACHE];
	return downloads && path.startsWith((0, node_path.join)(downloads, "memstead-cli")) ? path : void 0;
}
async function openEngine(step, repositories, forAgent = false) {
	const { engineMirror, timeoutMinutes } = step.options;
	if (!await hasEngine(step)) return void 0;
	const needsServer = forAgent && step.options.installsEngine;
	const isThere = await which("memstead") && (!needsServer || await which("memstead-mcp"));
	const engineVersion = step.options.engineVersion ?? (isThere ? void 0 : "0.25.0");
	if (engineVersion) {
		if (!await which("memstead")) step.host.log.say(`Installing Memstead ${engineVersion}.`);
		const { install } = await Promise.resolve().then(() => require("./install.js"));
		const packages = ["memstead-cli", ...forAgent ? ["memstead-mcp"] : []];
		const folders = await install(packages, engineVersion, engineMirror);
		for (const [index, directory] of folders.entries()) {
			const program = await which(packages[index] === "memstead-cli" ? "memstead" : "memstead-mcp");
			if ((0, node_path.dirname)(program) !== directory) step.host.addToPath(directory);
		}
	}
	return new Engine(step.root, environmentFor(step, repositories), timeoutMinutes);
}
// src/memstead/scope.ts
const ENGINE_FOLDERS = /(?:^|\/)\.(?:memstead|memstead\.cache|git|hg|svn)\//;
function ownedFiles({ root, mounts }) {
	const places = mounts.flatMap(({ storage }) => {
		const place = storage.type === "git-branch" ? (0, node_path.dirname)(storage.gitdir) : storage.path;
		return place === void 0 ? [] : relativePath(root, realPath((0, node_path.resolve)(root, place)));
	});
	const owned = new Set([...places, ...places.includes("") ? entityFiles(root, true) : []]);
	return {
		id: digestOf(places.join("\0")),
		has(path) {
			for (let end = path.indexOf("/"); end !== -1; end = path.indexOf("/", end + 1)) if (owned.has(path.slice(0, end))) return true;
			return owned.has(path) || ENGINE_FOLDERS.test(path);
		}
	};
}
function denyMatcher(pattern) {
	const head = literalHead(pattern).replace(/\/+$/, "");
	const glob = require_start.attempt(() => compileGlob(pattern));
	return (path) => head !== "" && isAtOrUnder(path, head) || !(glob instanceof require_start.Problem) && glob(path);
}
var Scope = class {
	root;
	denyPaths;
	owned;
	id;
	base;
	leadsUpwards;
	pointer;
	allows;
	denies;
	artifactFolders = new Map();
	compiled;
	constructor(root, { pointer, scope }, denyPaths, owned) {
		this.root = root;
		this.denyPaths = denyPaths;
		this.owned = owned;
		this.id = digestOf(JSON.stringify([
			pointer,
			scope,
			denyPaths
		]));
		this.pointer = (0, node_path.resolve)(root, pointer);
		this.base = realPath(this.pointer);
		this.leadsUpwards = pathPrefix(root, this.pointer).startsWith("../");
		this.allows = scope.filter(({ mode }) => mode === "allow").map(({ path }) => path);
		this.denies = scope.filter(({ mode }) => mode === "deny").map(({ path }) => path);
	}
	get isEmpty() {
		return this.allows.length === 0;
	}
	get folder() {
		const heads = this.allows.map((pattern) => literalHead(pattern.replace(/^\.\/|\\.*/g, "")));
		let common = heads[0] ?? "";
		while (common !== "" && !(common.endsWith("/") && heads.every((head) => head.startsWith(common)))) common = common.slice(0, -1);
		return common;
	}
	artifact(path) {
		const cut = this.leadsUpwards ? path.lastIndexOf("/") + 1 : 0;
		const folder = path.slice(0, cut);
		let prefix = this.artifactFolders.get(folder);
		if (prefix === void 0) {
			prefix = pathPrefix(this.root, (0, node_path.resolve)(this.pointer, folder));
			this.artifactFolders.set(folder, prefix);
		}
		return prefix + path.slice(cut);
	}
	candidate(path, isTree) {
		return {
			path,
			artifact: this.artifact(path),
			isTree
		};
	}
	admit(path, isTree = false) {
		if (path.startsWith("../")) return void 0;
		const file = this.candidate(path, isTree);
		return this.rules.some(({ rejects }) => rejects(file)) ? void 0 : file.artifact;
	}
	holds({ artifact, grain }) {
		const path = artifactPath(artifact);
		return [path, this.fromArtifact(path)].some((it) => this.admit(it, grain === "tree") !== void 0);
	}
	fromArtifact(artifact) {
		return relativePath(this.pointer, (0, node_path.resolve)(this.root, artifact));
	}
	get rules() {
		this.compiled ??= [
			allowRule(this.allows),
			...this.denies.map((pattern) => denyRule("path", pattern, compileGlob(pattern))),
			{
				id: `owned ${this.owned.id}`,
				rejects: ({ artifact }) => this.owned.has(artifact)
			},
			...this.denyPaths.map((pattern) => denyRule("artifact", pattern, denyMatcher(pattern)))
		];
		return this.compiled;
	}
};
function allowRule(patterns) {
	const matchers = patterns.flatMap((pattern) => [compileGlob(pattern), ...lenientMatchers(pattern)]);
	return {
		id: `allow ${JSON.stringify(patterns)}`,
		rejects: ({ path, isTree }) => !matchers.some((allow) => allow(path)) && !(isTree && patterns.some((it) => couldMatchUnder(it, path)))
	};
}
const denyRule = (field, pattern, matches) => ({
	id: `${field} ${pattern}`,
	rejects: (file) => matches(file.isTree ? `${file[field]}/` : file[field])
});
const withoutLeadingDot = (pattern) => pattern.replace(/^\.\/(?=.)/, "");
function lenientMatchers(pattern) {
	const path = withoutLeadingDot(pattern);
	if (literalHead(path) !== path) return path === pattern ? [] : [compileGlob(path)];
	const folder = path.replace(/\/+$/, "");
	return folder === "" ? [] : [(it) => folder === "." || isAtOrUnder(it, folder)];
}
function couldMatchUnder(pattern, folder) {
	const path = withoutLeadingDot(pattern);
	const head = literalHead(path);
	return head.startsWith(`${folder}/`) || head !== path && folder.startsWith(head);
}
// src/memstead/clone-hashes.ts
function listHashedFiles(workspace, reach, source, tree) {
	const scope = new Scope(workspace.root, source, reach.deny_paths, ownedFiles(workspace));
	const allows = source.scope.filter(({ mode }) => mode === "allow").map(({ path }) => compileGlob(path));
	return listFiles((0, node_path.join)(workspace.root, tree), (name) => name === ".git").map((file) => scope.fromArtifact((0, node_path.join)(tree, file))).filter((path) => allows.some((allow) => allow(path)) && scope.admit(path) !== void 0).map((path) => scope.artifact(path)).sort(compareText);
}
async function listCloneFiles(repository, includesUntracked) {
	const tracked = await listCheckoutFiles(repository, ["tracked-with-submodules"]);
	const untracked = includesUntracked ? await listCheckoutFiles(repository, ["untracked"]) : [];
	return new Set([...tracked, ...untracked].map((path) => (0, node_path.join)(repository, path).normalize()));
}
function createTreeHasher(workspace, includesUntracked) {
	const listings = new Map();
	return async (reach, source, tree) => {
		const declared = (0, node_path.join)(workspace.root, tree);
		const directory = realPath(declared);
		const repository = findRepository(directory);
		if (!repository || source.preparation === "code-map") return void 0;
		const countsUntracked = includesUntracked || source.change_detection === "mtime";
		const key = `${repository}\0${countsUntracked}`;
		const listing = listings.get(key) ?? await listCloneFiles(repository, countsUntracked);
		listings.set(key, listing);
		const files = listHashedFiles(workspace, reach, source, tree);
		const toRealPath = (file) => (0, node_path.join)(directory, (0, node_path.relative)(declared, (0, node_path.join)(workspace.root, file))).normalize();
		const cloneFiles = files.filter((file) => listing.has(toRealPath(file)));
		if (cloneFiles.length === files.length || cloneFiles.length === 0) return void 0;
		return hashTree(cloneFiles, (file) => hashFile((0, node_path.join)(workspace.root, file)));
	};
}
async function readCloneHashes(workspace, mem, anchors, includesUntracked) {
	const sources = workspace.bindings.filter(({ destination_mem }) => destination_mem === mem).flatMap((binding) => binding.sources.map((source) => ({
		binding,
		source
	})));
	const hashCloneTree = createTreeHasher(workspace, includesUntracked);
	const hashesByTree = new Map();
	const hashes = new Map();
	for (const anchor of anchors.filter((anchor) => anchor.grain === "tree" && bearsHash(anchor))) {
		const { binding, source } = sources.find(({ source }) => source.name === anchor.source) ?? {};
		if (!binding || !source) continue;
		const tree = pathOfAnchor(workspace.root, anchor, binding);
		const key = `${source.name}\0${tree}`;
		if (!hashesByTree.has(key)) hashesByTree.set(key, await hashCloneTree(binding, source, tree));
		const hash = hashesByTree.get(key);
		if (hash) hashes.set(identityOf(anchor), hash);
	}
	return hashes;
}
async function correctTreeStates(workspace, mem, states, includesUntracked = false) {
	if (!states.some(({ grain }) => grain === "tree")) return states;
	const anchors = (await readAnchors(workspace, mem)).filter(({ hash }) => hash);
	const hashes = await readCloneHashes(workspace, mem, anchors, includesUntracked);
	const corrected = new Map();
	for (const anchor of anchors.filter((anchor) => hashes.has(identityOf(anchor)))) {
		const mismatchState = anchor.hash_stability === "unstable" ? "recheck" : "drifted";
		corrected.set(targetKey(anchor), anchor.hash === hashes.get(identityOf(anchor)) ? "resolves" : mismatchState);
	}
	return states.map((row) => ({
		...row,
		state: row.grain === "tree" && corrected.get(targetKey(row)) || row.state
	}));
}
// src/schedule/backoff.ts
const MAX_SKIP_LEVEL = 10;
const MAX_FAILURE_WAIT = 32;
const freshEntry = (snapshot = "") => ({
	skip_remaining: 0,
	skip_level: 0,
	snapshot
});
function applyBackoff(entry, snapshot) {
	if (entry.snapshot !== "" && entry.snapshot !== snapshot) return {
		skip: false,
		entry: freshEntry(snapshot)
	};
	if (entry.skip_remaining > 0) return {
		skip: true,
		entry: {
			...entry,
			skip_remaining: entry.skip_remaining - 1
		}
	};
	if (entry.snapshot === "") return {
		skip: false,
		entry: {
			...entry,
			snapshot
		}
	};
	const level = Math.min(entry.skip_level + 1, MAX_SKIP_LEVEL);
	return {
		skip: false,
		entry: {
			skip_remaining: level,
			skip_level: level,
			snapshot
		}
	};
}
const failureWait = (count) => Math.min(2 ** (count - 1), MAX_FAILURE_WAIT);
// src/schedule/state.ts
const emptyState = () => ({
	cursor: {},
	backoff: {},
	ranOnce: {},
	files: {},
	generation: 0,
	unread: [],
	cursors: {},
	interrupted: [],
	pairs: {},
	runs: [],
	holds: [],
	digests: {},
	unserved: {},
	days: {}
});
const draftOf = (state) => ({
	...state,
	backoff: { ...state.backoff },
	ranOnce: { ...state.ranOnce },
	files: { ...state.files },
	cursors: { ...state.cursors },
	pairs: { ...state.pairs }
});
function remember(draft, key, changes) {
	draft.pairs[key] = {
		...draft.pairs[key],
		...changes
	};
}
function setEntry(table, key, value) {
	if (value === void 0) delete table[key];
	else table[key] = value;
}
function putRun(draft, run) {
	draft.runs = [...draft.runs.filter(({ id }) => id !== run.id), run].sort((a, b) => a.startedAt - b.startedAt);
}
function resetBackoff(draft, key) {
	draft.backoff[key] = freshEntry(draft.backoff[key]?.snapshot);
}
// src/schedule/claims.ts
const MINUTE$1 = 6e4;
const HOUR = 60 * MINUTE$1;
const CLAIM_GRACE = 10 * MINUTE$1;
const CAUSE_LENGTH = 500;
const liveClaim = (state, mem) => state.runs.find((run) => run.outcome === "running" && run.mem === mem);
function newRun(id, pair, { job, now }, { timeoutMinutes, maxUsdPerRun }) {
	const { key, binding, operation, facts } = pair;
	return {
		id,
		key,
		binding,
		operation,
		mem: facts.mem.name,
		job,
		declaration: facts.declaration,
		paid: facts.paid,
		reservedUsd: facts.paid ? maxUsdPerRun : void 0,
		startedAt: now,
		expiresAt: now + Math.ceil(timeoutMinutes * MINUTE$1) + CLAIM_GRACE,
		outcome: "running"
	};
}
function addClaim(state, run) {
	const recent = state.runs.slice(-20);
	const kept = state.runs.filter((old) => old.outcome === "running" || old.expiresAt > run.startedAt - 864e5 || recent.includes(old));
	return {
		...state,
		runs: [...kept, run]
	};
}
function countFailure(draft, { key, declaration }, cause) {
	const previous = draft.pairs[key]?.failure;
	const count = (previous?.declaration === declaration ? previous.count : 0) + 1;
	remember(draft, key, { failure: {
		count,
		wait: failureWait(count),
		declaration,
		cause: cause.slice(0, CAUSE_LENGTH)
	} });
	const entry = draft.backoff[key];
	if (entry) draft.backoff[key] = {
		...entry,
		skip_remaining: 0
	};
}
function expireClaims(draft, now) {
	for (const run of draft.runs.filter(({ outcome, expiresAt }) => outcome === "running" && expiresAt <= now)) {
		putRun(draft, {
			...run,
			outcome: "expired"
		});
		addToHistory(draft, run);
		countFailure(draft, run, "It never reported, as when a runner is lost.");
	}
}
// src/schedule/pair.ts
const pairKey = (binding, operation) => `${binding}#${operation}`;
const bindingOf = (key) => key.slice(0, key.lastIndexOf("#"));
// src/schedule/holds.ts
function contentOf(state, mem) {
	for (const key of mem.verifyPairs) {
		const measured = state.pairs[key]?.measured;
		if (measured?.rewrites.includes(mem.content)) return measured.content;
	}
	return mem.content;
}
const fingerprint = (content, mem) => `${content} ${mem.bookkeeping}`;
function listFingerprints(state, mem) {
	const content = contentOf(state, mem);
	return [content, ...mem.verifyPairs.map((key) => state.pairs[key]?.measured).flatMap((it) => it?.content === content ? it.rewrites : [])].map((it) => fingerprint(it, mem));
}
const lacksWork = (hold, mem) => hold.found.includes(fingerprint(mem.content, mem)) || hold.wrote.length > 0 && !mem.showsWorkOf.includes(hold.job);
const findBlockingHold = (state, mem, job) => state.holds.findLast((hold) => hold.mem === mem.name && hold.job !== job && lacksWork(hold, mem));
const markLanded = (hold) => ({
	...hold,
	status: "landed",
	wrote: [],
	before: {}
});
function placeHold(draft, run, found, wrote, expiresAt) {
	const ofMem = draft.holds.filter(({ mem }) => mem === run.mem);
	const own = ofMem.find(({ job }) => job === run.job);
	const earlier = ofMem.filter((hold) => hold !== own).slice(-2);
	const hold = {
		mem: run.mem,
		job: run.job,
		status: "pending",
		found: own?.found ?? listFingerprints(draft, found),
		wrote,
		expiresAt,
		before: {
			[run.key]: draft.pairs[run.key] ?? {},
			...own?.before
		}
	};
	draft.holds = [
		...draft.holds.filter((other) => !ofMem.includes(other)),
		...earlier.map(markLanded),
		hold
	];
}
const abandonHolds = (state, job, mems) => ({
	...draftOf(state),
	holds: state.holds.map((hold) => hold.job === job && hold.status === "pending" && mems.includes(hold.mem) ? {
		...hold,
		status: "abandoned"
	} : hold)
});
function forgetWork(draft, hold) {
	for (const [key, memory] of Object.entries(hold.before)) {
		draft.pairs[key] = memory;
		resetBackoff(draft, key);
		if (key.endsWith("#build")) delete draft.ranOnce[bindingOf(key)];
		const runs = draft.runs.filter((run) => run.job === hold.job && run.key === key);
		if (hold.status !== "abandoned" || !runs[0]) continue;
		for (const run of runs) putRun(draft, {
			...run,
			outcome: "job-failed"
		});
		countFailure(draft, runs[0], "Its job ended badly, and its work never landed.");
	}
}
function settleHolds(draft, mems, { job, now }) {
	const kept = [];
	for (const hold of draft.holds) {
		const mem = mems.get(hold.mem);
		const isOverdue = hold.expiresAt <= now;
		if (!mem || hold.job === job) kept.push(hold);
		else if (!lacksWork(hold, mem)) kept.push(...isOverdue ? [] : [markLanded(hold)]);
		else if (!isOverdue && hold.status !== "abandoned") kept.push(hold);
		else if (hold.status === "abandoned" || hold.expiresAt > 0) forgetWork(draft, hold);
	}
	draft.holds = kept;
}
// src/schedule/rest.ts
const FAILURES_UNTIL_STUCK = 2;
const STALLS_UNTIL_STUCK = 3;
const inputsOf = (state, { sources, mem, findings, declaration }) => ({
	sources,
	content: contentOf(state, mem),
	findings: findings.digest,
	declaration
});
function hasNewInputs(state, key, operation, facts) {
	const last = state.pairs[key]?.fruitless;
	if (!last) return facts.baseline === "moved" && !facts.syncLoops;
	const now = inputsOf(state, facts);
	if (last.declaration !== now.declaration) return true;
	if (operation === "build") return last.sources !== now.sources && !(facts.syncLoops && facts.baseline !== "missing");
	return last.sources !== now.sources || last.content !== now.content || last.findings !== now.findings;
}
function isResting(state, { key, operation, facts }, restAfter = 1e400) {
	if (operation === "verify" || facts.oneShot || facts.unserved > 0) return false;
	const hasChanges = facts.baseline === "moved" && !facts.syncLoops;
	const needed = operation === "build" && facts.listable && !hasChanges ? restAfter : Math.max(restAfter, 1);
	return (state.pairs[key]?.fruitless?.count ?? 0) >= needed && !hasNewInputs(state, key, operation, facts);
}
function findStreak(state, kind, key, declaration) {
	const streak = state.pairs[key]?.[kind];
	return streak?.declaration === declaration ? streak : void 0;
}
function findTrouble(state, { key, operation, facts }) {
	const { count: failures = 0, cause } = findStreak(state, "failure", key, facts.declaration) ?? {};
	if (failures >= FAILURES_UNTIL_STUCK) return {
		kind: "failing",
		runs: failures,
		cause
	};
	const stalls = findStreak(state, "stalled", key, facts.declaration)?.count ?? 0;
	if (stalls >= STALLS_UNTIL_STUCK) return {
		kind: operation === "sync" ? "stalled" : "declining",
		runs: stalls
	};
}
// src/schedule/due.ts
const isForced = ({ key }, { force, alreadyRan }) => force && !alreadyRan?.includes(key);
function ineligibility(pair, policy) {
	const { filter, bindings } = policy;
	const named = bindings.includes(pair.binding);
	if (filter !== "any" && filter !== pair.operation || bindings.length > 0 && !named) return { kind: "filtered" };
	if (pair.trigger !== "loop" && !(named && isForced(pair, policy))) return {
		kind: "not-looping",
		trigger: pair.trigger
	};
}
function awaitsVerify(state, binding) {
	const syncRun = state.pairs[pairKey(binding, "sync")]?.changedMemIn;
	return syncRun !== void 0 && syncRun !== state.pairs[pairKey(binding, "verify")]?.measured?.afterSync;
}
function findDueCause(state, { key, binding, operation, facts }) {
	if (operation === "build") {
		if (facts.oneShot) return "one-shot";
		return facts.baseline === "moved" && state.pairs[key]?.sources !== facts.sources ? "source-moved" : "discovery";
	}
	if (operation === "sync") {
		if (facts.baseline === "moved") return "source-moved";
		if (facts.findings.count === 0) return { kind: facts.baseline === "missing" ? "no-baseline" : "up-to-date" };
		return facts.verifyLoops && awaitsVerify(state, binding) ? { kind: "awaiting-verify" } : "findings";
	}
	const measured = state.pairs[key]?.measured;
	return (measured ? measured.sources === facts.sources && measured.content === contentOf(state, facts.mem) && measured.declaration === facts.declaration : facts.baseline === "current" && (facts.paid || facts.cannotStart !== void 0)) && !awaitsVerify(state, binding) ? { kind: "up-to-date" } : "unmeasured";
}
function checkDue(state, pair, policy, job, capped) {
	const { facts } = pair;
	const forced = isForced(pair, policy);
	if (facts.oneShot && (facts.markedDone || state.ranOnce[pair.binding]) && !forced) return { kind: "one-shot-done" };
	const claim = liveClaim(state, facts.mem.name);
	if (claim) return {
		kind: "claimed",
		until: claim.expiresAt
	};
	const hold = forced || policy.holdsOff ? void 0 : findBlockingHold(state, facts.mem, job);
	if (hold) return {
		kind: "held",
		until: hold.expiresAt
	};
	if (facts.isWaitingForFiles) return { kind: "waiting-for-files" };
	const due = forced ? "forced" : findDueCause(state, pair);
	if (typeof due !== "string") return due;
	if (facts.cannotStart) return {
		kind: "blocked",
		problem: facts.cannotStart
	};
	if (!forced && isResting(state, pair, policy.restAfter)) return { kind: "resting" };
	return capped && facts.paid ? capped : due;
}
// src/schedule/selection.ts
const isReady = (pair) => pair.facts !== void 0;
function checkWait(draft, pair, cause) {
	const { key, facts } = pair;
	if (cause === "forced") return { reason: {
		kind: "queued",
		cause
	} };
	const failure = findStreak(draft, "failure", key, facts.declaration);
	const skipsWait = draft.pairs[key]?.queue?.isRepeatedFailure && facts.hasUnisolatedFiles;
	if (failure && (failure.wait === 0 || skipsWait)) return { reason: {
		kind: "queued",
		cause: "retry"
	} };
	if (failure) {
		const countPass = () => remember(draft, key, { failure: {
			...failure,
			wait: failure.wait - 1
		} });
		return {
			reason: {
				kind: "failure-wait",
				passes: failure.wait
			},
			countPass
		};
	}
	const content = contentOf(draft, facts.mem);
	const token = facts.mem.token || content;
	const stored = draft.backoff[key] ?? freshEntry();
	const seen = stored.snapshot && (draft.pairs[key]?.content ?? (stored.snapshot === token ? content : stored.snapshot));
	const { skip, entry } = applyBackoff(facts.oneShot || pair.operation === "build" && cause === "source-moved" ? freshEntry() : {
		...stored,
		snapshot: seen
	}, content);
	return {
		reason: skip ? {
			kind: "backing-off",
			passes: stored.skip_remaining
		} : {
			kind: "queued",
			cause
		},
		countPass() {
			draft.backoff[key] = {
				...entry,
				snapshot: token
			};
			remember(draft, key, { content });
		}
	};
}
function orderPairs(pairs, last, state) {
	const sorted = pairs.toSorted((a, b) => compareText(a.key, b.key));
	const start = sorted.findIndex(({ key }) => key === last) + 1;
	const order = [...sorted.slice(start), ...sorted.slice(0, start)];
	const ranAt = ({ key }) => state.pairs[key]?.ranAt ?? 0;
	const queues = new Map(state.interrupted.map((mem) => {
		return [mem, order.filter(({ facts }) => facts?.mem.name === mem).sort((a, b) => ranAt(a) - ranAt(b))];
	}));
	return order.map((pair) => (pair.facts && queues.get(pair.facts.mem.name)?.shift()) ?? pair);
}
function selectNextDueOperation(pairs, state, policy, at) {
	const draft = draftOf(state);
	expireClaims(draft, at.now);
	settleHolds(draft, new Map(pairs.filter(isReady).map(({ facts }) => [facts.mem.name, facts.mem])), at);
	const capped = capReached(draft, at.now, policy);
	const cursorName = [policy.filter, ...policy.bindings].join(" ");
	const last = cursorName === "any" ? draft.cursor.last : draft.cursors[cursorName];
	const reasons = new Map();
	const interrupted = new Set(draft.interrupted);
	let selected;
	for (const pair of orderPairs(pairs, last, draft)) {
		const excluded = ineligibility(pair, policy);
		if (excluded || !isReady(pair)) {
			reasons.set(pair.key, excluded ?? pair.sitsOut);
			continue;
		}
		const due = checkDue(draft, pair, policy, at.job, capped);
		const { reason, countPass } = typeof due === "string" ? checkWait(draft, pair, due) : { reason: due };
		reasons.set(pair.key, reason);
		if (reason.kind === "up-to-date" && draft.pairs[pair.key]?.stalled) remember(draft, pair.key, { stalled: void 0 });
		if (reason.kind === "resting" && !draft.pairs[pair.key]?.fruitless) remember(draft, pair.key, { fruitless: {
			count: 0,
			...inputsOf(draft, pair.facts)
		} });
		if (selected) continue;
		countPass?.();
		if ([
			"claimed",
			"held",
			"daily-cap"
		].includes(reason.kind)) interrupted.add(pair.facts.mem.name);
		if (reason.kind === "queued") {
			selected = pair;
			reasons.set(pair.key, {
				...reason,
				kind: "selected"
			});
		}
	}
	if (selected) {
		if (cursorName === "any") draft.cursor = { last: selected.key };
		else draft.cursors[cursorName] = selected.key;
		remember(draft, selected.key, {
			ranAt: at.now,
			sources: selected.facts.sources
		});
		if (!capped) interrupted.delete(selected.facts.mem.name);
		draft.interrupted = [...interrupted];
	}
	return {
		selected,
		reasons,
		state: draft
	};
}
// src/schedule/views.ts
const viewOf = (state) => state.otherView?.name === "base" ? "pull-request" : "base";
function extractView(state) {
	const findings = Object.entries(state.files).flatMap(([binding, files]) => {
		const bytes = files[findingsFile(binding)];
		return bytes ? [[binding, Buffer.from(bytes).toString()]] : [];
	});
	const { pairs, backoff, ranOnce } = state;
	return {
		name: viewOf(state),
		pairs,
		backoff,
		ranOnce,
		findings: Object.fromEntries(findings)
	};
}
function switchView(state, name) {
	if (viewOf(state) === name) return state;
	const { name: _, findings, ...tables } = state.otherView ?? extractView(state);
	const files = Object.keys({
		...state.files,
		...findings
	}).map((binding) => {
		const { [findingsFile(binding)]: _, ...others } = state.files[binding] ?? {};
		const text = findings[binding];
		return [binding, text === void 0 ? others : {
			...others,
			[findingsFile(binding)]: Buffer.from(text)
		}];
	});
	return {
		...state,
		...tables,
		files: Object.fromEntries(files),
		otherView: extractView(state)
	};
}
function enterView(state, work) {
	if (!work) return switchView(state, "base");
	if (work.kind === "unmerged") return switchView(state, "pull-request");
	if (!state.otherView) return state;
	return {
		...switchView(state, work.kind === "closed" ? "base" : "pull-request"),
		otherView: void 0
	};
}
function noteRejection(state, pairs, closedPull, now) {
	const draft = draftOf({
		...state,
		closedPull
	});
	for (const { key, binding, operation, facts } of pairs.filter(isReady)) {
		const { rejected } = state.pairs[key] ?? {};
		const { sources, declaration } = closedPull.inputs[binding] ?? facts;
		if (operation === "verify" || !closedPull.mems.includes(facts.mem.name) || rejected?.pull === closedPull.number) continue;
		remember(draft, key, { rejected: {
			pull: closedPull.number,
			at: now,
			sources,
			declaration
		} });
	}
	return draft;
}
function restAfterRejection(pair, state, work, { force }) {
	const { rejected, ranAt = 0 } = state.pairs[pair.key] ?? {};
	const wasReopened = work?.kind === "unmerged" && work.pull === rejected?.pull;
	if (!rejected || !isReady(pair) || force || wasReopened || ranAt >= rejected.at) return pair;
	const { declaration, sources, baseline, findings } = pair.facts;
	const isDue = baseline === "moved" || findings.count > 0;
	return declaration === rejected.declaration && (pair.operation === "build" || isDue && sources === rejected.sources) ? {
		...pair,
		facts: void 0,
		sitsOut: {
			kind: "rejected",
			pull: rejected.pull
		}
	} : pair;
}
function deferFreeRun(pair, state, work) {
	const { facts } = pair;
	if (!facts?.onlyMovesBaseline || work?.kind === "unmerged" || !work?.opensPull) return pair;
	if (pair.operation === "sync") return {
		...pair,
		facts: void 0,
		sitsOut: { kind: "up-to-date" }
	};
	const { sources = facts.sources } = state.pairs[pair.key]?.fruitless ?? {};
	return {
		...pair,
		facts: {
			...facts,
			sources,
			baseline: "current",
			paid: true,
			onlyMovesBaseline: false
		}
	};
}
// src/sources/tracker.ts
const UNKNOWN = "unknown";
// src/sources/baselines.ts
const NO_FILES = digestOf("");
const OWN_BASELINE = "own";
const CONTENT_TOKEN = "content-";
const digestKey = (source, token = OWN_BASELINE) => `${source.id} ${token}`;
const baselineKey = (binding, source, kind) => `${binding}/${source}#${kind}`;
function tokenOf({ binding, mem }, source, kind) {
	if (source.ownBaseline) return kind === "synced" ? OWN_BASELINE : void 0;
	return mem.baselines[baselineKey(binding.id, source.name, kind)];
}
function readCommittedDigest({ binding, mem }, source) {
	const token = source.ownBaseline && mem.baselines[baselineKey(binding.id, source.name, "synced")];
	return token?.startsWith(CONTENT_TOKEN) ? token.slice(8) : void 0;
}
const kindsOf = ({ operations }) => operations.verify ? ["synced", "verified"] : ["synced"];
async function fetchBaselines(bindings) {
	const unknown = new Map();
	for (const [it, known] of bindings) for (const source of it.sources) {
		if (!source.repository || source.silent) continue;
		const tokens = kindsOf(it.binding).flatMap((kind) => tokenOf(it, source, kind) ?? []);
		const commits = unknown.get(source.repository) ?? [];
		commits.push(...tokens.filter((token) => !known[digestKey(source, token)]));
		unknown.set(source.repository, commits);
	}
	await Promise.all([...unknown].map(([repository, commits]) => repository.compare(commits)));
}
async function compareWithBaselines(it, known) {
	const { binding } = it;
	const digests = {};
	async function digestAt(key, compute) {
		digests[key] ??= known[key] ?? await compute();
		return digests[key];
	}
	const moving = it.sources.filter(({ silent }) => !silent);
	const present = await Promise.all(moving.map((source) => source.token ? digestAt(digestKey(source, source.token), source.now) : source.now()));
	const compare = (kind) => Promise.all(moving.map(async (source, index) => {
		const token = tokenOf(it, source, kind);
		if (token === void 0) return {
			source,
			status: "missing"
		};
		const committed = readCommittedDigest(it, source);
		const remembered = await digestAt(digestKey(source, token), async () => committed ? { digest: committed } : source.at(token));
		return {
			source,
			token,
			remembered,
			status: [remembered.digest, committed].includes(present[index].digest) ? "current" : "moved"
		};
	})).catch(require_start.asProblem);
	const synced = await compare("synced");
	const verified = kindsOf(binding).includes("verified") ? await compare("verified") : [];
	const empty = binding.sources.filter((source) => isPathSource(source) && source.change_detection !== "none").filter(({ name }) => (present[moving.findIndex((source) => source.name === name)]?.digest ?? NO_FILES) === NO_FILES).map(({ name }) => describeEmptySource(binding.id, name));
	const justLost = (synced instanceof require_start.Problem ? [] : synced).filter(({ source, token, remembered }) => remembered?.digest === "unknown" && !known[digestKey(source, token)]);
	return {
		synced,
		verified,
		digests,
		sourcesDigest: digestOf(present.map(({ digest }) => digest).join()),
		notes: [...empty, ...justLost.map((status) => describeLostBaseline(binding.id, status))]
	};
}
function describeEmptySource(binding, source) {
	return require_start.toNote("warning", `${bindingFile(binding)}: source "${source}" covers no file. Its scope needs an "allow" pattern, written from the pointer.`);
}
function describeLostBaseline(binding, { source, token }) {
	const cause = source.repository ? `its baseline ${token} is no longer on the remote, as after a force-push or a squash merge` : "the content at its mtime baseline is not on record";
	return require_start.toNote("warning", `${binding}, source "${source.name}": ${cause}. Everything in scope counts as changed until a sync advances.`);
}
async function listChanges(statuses, disposed = new Set()) {
	const [all, lost] = [[], []];
	for (const it of statuses) {
		const { source, token, remembered, status } = it;
		if (token === void 0 || !remembered) continue;
		all.push(await source.changesSince(token, remembered));
		if (status !== "moved" || !source.repository) continue;
		if (remembered.digest === "unknown" || (await source.repository.compare([token])).get(token) === "gone") lost.push(it);
	}
	const changes = noChanges();
	for (const how of [
		"added",
		"modified",
		"deleted"
	]) changes[how] = sortedUnique(all.flatMap((it) => it[how]).filter((path) => !disposed.has(path)));
	return {
		changes,
		lost
	};
}
async function listSourceFiles({ sources }) {
	const lists = await Promise.all(sources.map((source) => source.files()));
	return lists.length > 1 ? sortedUnique(lists.flat()) : lists[0] ?? [];
}
// src/git/renames.ts
const RENAME_FLAGS = [
	"-z",
	"--name-status",
	"--find-renames",
	"-l0",
	"--diff-filter=R"
];
function parseRenames(records) {
	return Array.from({ length: records.length / 3 }, (_, at) => {
		const [score, from = "", to = ""] = records.slice(3 * at, 3 * at + 3);
		return {
			from,
			to,
			exact: score === "R100"
		};
	});
}
async function findRenamesOnDisk(folder, commit, paths) {
	const env = await readIntoIndex({ folder }, commit);
	await git(folder, [
		"update-index",
		"--add",
		"--remove",
		"--replace",
		"-z",
		"--stdin"
	], {
		env,
		input: paths
	});
	return parseRenames(await gitList(folder, [
		"diff-index",
		"--cached",
		...RENAME_FLAGS,
		commit
	], { env }));
}
// src/git/repository.ts
const REMOTE_SECONDS = 60;
const LFS_POINTER = "version https://git-lfs";
const LFS_POINTER_BYTES = 1024;
const MAX_COMPARED_BYTES = 16 * MEGABYTE;
var Repository = class Repository {
	root;
	head;
	shallow;
	paths;
	access;
	entries;
	hidden;
	edited;
	unchecked;
	pointers;
	env;
	diffs = new Map();
	constructor(root, head, shallow, paths, access) {
		this.root = root;
		this.head = head;
		this.shallow = shallow;
		this.paths = paths;
		this.access = access;
	}
	static async open(root, revision, access = {}) {
		const answer = await tryGit(root, [
			"rev-parse",
			...[
				"--is-shallow-repository",
				"--git-common-dir",
				"--git-path",
				"info/sparse-checkout"
			],
			"--verify",
			"--quiet",
			`${revision}^{commit}`
		]);
		const [shallow, common = "", sparse = "", head] = answer.stdout.toString().split("\n");
		if (!answer.ok || !head) throw new require_start.Problem(`git cannot read ${revision} in ${root}: ${answer.stderr || "no such commit. Commit first."}`);
		const paths = {
			common: (0, node_path.resolve)(root, common),
			sparse: (0, node_path.resolve)(root, sparse)
		};
		return new Repository(root, head, shallow === "true", paths, access);
	}
	get credentials() {
		return settingsEnvironment(tokenSettings(this.access.token));
	}
	async under(prefix) {
		this.entries ??= gitList(this.root, [
			"ls-tree",
			"-r",
			"-z",
			this.head
		]).then((records) => records.map(parseTreeRecord).filter((entry) => entry !== void 0));
		const entries = await this.entries;
		const firstWhere = (holds) => {
			let [low, high] = [0, entries.length];
			while (low < high) {
				const middle = low + high >> 1;
				if (holds(entries[middle].path)) high = middle;
				else low = middle + 1;
			}
			return low;
		};
		const reached = (path) => compareText(path, prefix) >= 0;
		return entries.slice(firstWhere(reached), firstWhere((path) => reached(path) && !path.startsWith(prefix)));
	}
	sparseFiles() {
		this.hidden ??= (0, node_fs.existsSync)(this.paths.sparse) ? gitList(this.root, [
			"ls-files",
			"-t",
			"-z"
		]).then((lines) => lines.filter((line) => line.startsWith("S ")).map((line) => line.slice(2))) : Promise.resolve([]);
		return this.hidden;
	}
	editedFiles() {
		this.edited ??= listStatusPaths(this.root, ["--untracked-files=no", "--ignore-submodules=untracked"]);
		return this.edited;
	}
	async listUncommittedFiles(isSelected) {
		this.unchecked ??= gitList(this.root, [
			"ls-files",
			"-v",
			"-z"
		]).then((records) => records.filter((record) => /^[a-zS]/.test(record)).map((record) => record.slice(2)));
		const candidates = new Set((await Promise.all([this.editedFiles(), this.unchecked])).flat());
		const uncommitted = [];
		const toCompare = [];
		for (const path of candidates) {
			const stats = (0, node_fs.lstatSync)((0, node_path.join)(this.root, path), { throwIfNoEntry: false });
			if (!isSelected(path, stats?.isDirectory() ?? false)) continue;
			const entry = await this.findEntry(path);
			if (entry && stats?.isFile() && stats.size <= MAX_COMPARED_BYTES) toCompare.push(entry);
			else uncommitted.push(path);
		}
		if (toCompare.length === 0) return uncommitted;
		const blobs = await readObjects(this.root, toCompare.map(({ id }) => id));
		const normalize = (bytes) => bytes?.toString("latin1").replaceAll("\r\n", "\n");
		const changed = toCompare.filter(({ path }, index) => normalize(blobs[index]?.bytes) !== normalize((0, node_fs.readFileSync)((0, node_path.join)(this.root, path))));
		return [...uncommitted, ...changed.map(({ path }) => path)];
	}
	clearWorkTreeCache() {
		this.edited = void 0;
		this.pointers = void 0;
	}
	async findEntry(path) {
		const [entry] = await this.under(path);
		return entry?.path === path ? entry : void 0;
	}
	async readChangedSizes(baseline, paths) {
		const diff = (await this.compare([baseline])).get(baseline);
		const selected = new Set(paths);
		const differences = Array.isArray(diff) ? diff.filter(({ path }) => selected.has(path)) : [];
		const ids = differences.flatMap(({ from, to }) => [from?.id ?? "", to?.id ?? ""]);
		const sizes = ids.length > 0 ? await readSizes(this.root, ids, {
			...this.env,
			...this.credentials
		}) : [];
		return new Map(differences.map(({ path, from, to }, index) => [path, {
			before: from && sizes[2 * index],
			after: to && sizes[2 * index + 1]
		}]));
	}
	async listPathsByAge(baseline) {
		if (this.shallow) return [];
		const { stdout } = await tryGit(this.root, [
			"log",
			...[
				"--reverse",
				"--format=",
				"--name-only",
				"--no-renames",
				"--no-show-signature",
				"-z"
			],
			`${baseline}..${this.head}`,
			"--"
		], { env: this.env });
		return [...new Set(`${stdout}`.split("\0"))].filter(Boolean);
	}
	lfsPointers() {
		const isPointer = (path) => {
			const file = (0, node_path.join)(this.root, path);
			const stats = (0, node_fs.lstatSync)(file, { throwIfNoEntry: false });
			return stats?.isFile() && stats.size < LFS_POINTER_BYTES && (0, node_fs.readFileSync)(file, "utf8").startsWith(LFS_POINTER);
		};
		this.pointers ??= gitList(this.root, [
			"ls-files",
			"-z",
			":(attr:filter=lfs)"
		]).then((it) => it.filter(isPointer));
		return this.pointers;
	}
	async readNewerCommits(branch) {
		const options = {
			timeoutSeconds: REMOTE_SECONDS,
			env: this.credentials
		};
		const [tip] = (await git(this.root, [
			"ls-remote",
			"origin",
			branch
		], options)).split("	");
		if (!tip || tip === this.head) return void 0;
		const env = { GIT_COMMON_DIR: this.makeTemporaryCopy() };
		await git(this.root, [
			...QUIET_FETCH,
			"--",
			"origin",
			tip
		], {
			...options,
			env: {
				...env,
				...options.env
			}
		});
		const commits = await gitList(this.root, ["rev-list", `${this.head}..${tip}`], { env });
		const diff = (...range) => gitList(this.root, [
			"diff",
			"--name-only",
			"--no-renames",
			"-z",
			...range
		], { env });
		const notOnDisk = new Set(await diff(tip));
		return {
			commits,
			paths: (await diff(`${this.head}...${tip}`).catch(() => diff(this.head, tip))).filter((path) => notOnDisk.has(path))
		};
	}
	async compare(baselines) {
		const wanted = [...new Set(baselines)].filter((baseline) => !this.diffs.has(baseline));
		const commits = wanted.filter((baseline) => baseline !== this.head && /^[0-9a-f]{7,64}$/i.test(baseline));
		const fault = commits.length > 0 ? await this.readDiffs(commits).catch(require_start.asProblem) : void 0;
		for (const baseline of wanted.filter((it) => !this.diffs.has(it))) this.diffs.set(baseline, baseline === this.head ? [] : fault ?? "gone");
		return this.diffs;
	}
	async readRenames(baseline) {
		const args = [
			"diff-tree",
			"-r",
			...RENAME_FLAGS,
			baseline,
			this.head
		];
		return parseRenames(await gitList(this.root, args, { env: this.env }));
	}
	async readHunks(baseline, paths) {
		const args = [
			"--literal-pathspecs",
			"diff",
			...[
				"--text",
				"--no-color",
				"--no-ext-diff",
				"--no-textconv",
				"--unified=3",
				"--find-renames=1%"
			],
			baseline,
			"--",
			...paths
		];
		const patch = await git(this.root, args, { env: this.env });
		return patch.includes("\n@@ ") ? patch.slice(patch.indexOf("\n@@ ") + 1) : "";
	}
	async readDiffs(commits) {
		const names = commits.map((commit) => `${commit}^{commit}`);
		const resolveAll = () => readObjects(this.root, names, this.env);
		let found = await resolveAll();
		const missing = commits.filter((_, index) => !found[index]);
		if (missing.length > 0) {
			await this.fetchBaselines(missing);
			found = await resolveAll();
		}
		const differences = await this.diffWithHead(found.flatMap((commit) => commit?.id ?? []));
		commits.forEach((commit, index) => {
			const difference = found[index] && differences.get(found[index].id);
			if (difference) this.diffs.set(commit, difference);
		});
	}
	fetch(commits, depth = 1) {
		if (this.access.readOnly) this.env ??= { GIT_COMMON_DIR: this.makeTemporaryCopy() };
		const limit = this.shallow ? [`--depth=${depth}`] : [];
		return tryGit(this.root, [
			...QUIET_FETCH,
			...limit,
			"--",
			"origin",
			...commits
		], { env: {
			...this.env,
			...this.credentials
		} });
	}
	async fetchBaselines(commits) {
		const { ok, stderr } = await this.fetch(commits);
		if (ok) return;
		if (REMOTE_LACKS_IT.test(stderr)) {
			const others = commits.filter((commit) => !stderr.includes(commit));
			if (others.length === 0) return;
			if (others.length < commits.length) return this.fetchBaselines(others);
		}
		if (!this.shallow && !(await tryGit(this.root, [
			"remote",
			"get-url",
			"origin"
		])).ok) return;
		const advice = `could not be fetched (${stderr}). ${FETCH_ADVICE}`;
		for (const commit of commits) this.diffs.set(commit, new require_start.Problem(`The baseline ${commit} ${advice}`));
	}
	async diffWithHead(commits) {
		if (commits.length === 0) return new Map();
		const input = Buffer.from([...new Set(commits)].map((commit) => `${commit} ${this.head}\n`).join(""));
		const diffs = parseDiffs(await gitList(this.root, [
			"diff-tree",
			"--stdin",
			"--always",
			"-r",
			"-R",
			"-z",
			"--no-renames",
			"--ignore-submodules=none"
		], {
			input,
			env: this.env
		}));
		return new Map([...diffs].map(([commit, diff]) => [commit, diff.filter(({ from, to }) => from?.id !== to?.id)]));
	}
	makeTemporaryCopy() {
		const copy = require_start.temporaryFolder();
		(0, node_fs.mkdirSync)((0, node_path.join)(copy, "objects/info"), { recursive: true });
		(0, node_fs.writeFileSync)((0, node_path.join)(copy, "objects/info/alternates"), (0, node_path.join)(this.paths.common, "objects"));
		for (const name of [
			"config",
			"shallow",
			"refs",
			"packed-refs",
			"reftable"
		]) {
			const original = (0, node_path.join)(this.paths.common, name);
			if ((0, node_fs.existsSync)(original)) (0, node_fs.cpSync)(original, (0, node_path.join)(copy, name), { recursive: true });
		}
		return copy;
	}
};
// src/sources/listing.ts
const [ADMITTED, REJECTED] = [1, 2];
const recordOf = ({ id, path }) => `\0${id}${path}`;
var Listing = class {
	entries;
	files;
	records;
	offsets = [0];
	answers = new Map();
	constructor(entries, toCandidate) {
		this.entries = entries;
		this.files = entries.map(toCandidate);
		this.records = Buffer.from(entries.map(recordOf).join(""));
		for (let at = 0; at !== -1;) {
			at = this.records.indexOf(0, at + 1);
			this.offsets.push(at === -1 ? this.records.length : at);
		}
	}
	select(scope) {
		const { files } = this;
		const rules = scope.rules.map((rule) => ({
			...rule,
			answers: this.answers.get(rule.id) ?? new Uint8Array(files.length)
		}));
		this.answers = new Map(rules.map(({ id, answers }) => [id, answers]));
		let ranges = [[0, files.length]];
		for (const { rejects, answers } of rules) {
			const admitted = [];
			for (let [start, end] of ranges) {
				for (let at = start; at < end; at++) {
					answers[at] ||= rejects(files[at]) ? REJECTED : ADMITTED;
					if (answers[at] === ADMITTED) continue;
					if (start < at) admitted.push([start, at]);
					start = at + 1;
				}
				if (start < end) admitted.push([start, end]);
			}
			ranges = admitted;
		}
		return {
			artifacts: (options) => this.listArtifacts(ranges, options?.withSubmodules),
			digest: (undone = []) => this.digest(ranges, undone)
		};
	}
	listArtifacts(ranges, withSubmodules = false) {
		const artifacts = [];
		for (const [start, end] of ranges) for (let at = start; at < end; at++) {
			const { artifact, isTree } = this.files[at];
			if (withSubmodules || !isTree) artifacts.push(artifact);
		}
		return artifacts;
	}
	digest(ranges, undone) {
		const parts = [];
		const keep = (start, end) => parts.push(this.records.subarray(this.offsets[start], this.offsets[end]));
		const restore = ({ from }) => from && parts.push(Buffer.from(recordOf(from)));
		const pending = undone.toSorted((a, b) => compareText(b.path, a.path));
		for (let [start, end] of ranges) {
			for (let next = pending.at(-1); next; next = pending.at(-1)) {
				const at = this.findPlace(next.path, start, end);
				if (at === end) break;
				keep(start, at);
				restore(pending.pop());
				start = this.entries[at]?.path === next.path ? at + 1 : at;
			}
			keep(start, end);
		}
		for (const difference of pending.reverse()) restore(difference);
		const hash = (0, node_crypto.createHash)("sha256");
		parts.filter(({ length }) => length > 0).forEach((part, index) => void hash.update(index ? part : part.subarray(1)));
		return hash.digest("hex").slice(0, 20);
	}
	findPlace(path, start, end) {
		if (start === end) return start;
		const middle = start + end >> 1;
		return compareText(this.entries[middle].path, path) < 0 ? this.findPlace(path, middle + 1, end) : this.findPlace(path, start, middle);
	}
};
async function readListing(repository, scope, prefix) {
	let entries = await repository.under(prefix + scope.folder);
	if (entries.length === 0) entries = await repository.under(prefix);
	if (entries.length === 0 && prefix !== "") throw new require_start.Problem(`git tracks nothing in ${scope.base}.`, "Commit it, check it out (submodules: recursive), or give the source \"change_detection\": \"mtime\".");
	return new Listing(entries, ({ path, submodule }) => scope.candidate(path.slice(prefix.length), submodule));
}
const listings = new WeakMap();
function openListing(repository, scope, prefix) {
	const known = listings.get(repository) ?? new Map();
	const key = [
		prefix,
		scope.folder,
		scope.artifact("")
	].join("\0");
	const listing = known.get(key) ?? readListing(repository, scope, prefix);
	listings.set(repository, known.set(key, listing));
	return listing;
}
// src/sources/git-tracker.ts
function gitTracker(repository, scope) {
	const prefix = pathPrefix(repository.root, scope.base);
	const artifactOf = ({ path }) => scope.artifact(path.slice(prefix.length));
	const inScope = ({ path, submodule }) => path.startsWith(prefix) && scope.admit(path.slice(prefix.length), submodule) !== void 0;
	let selection;
	function atHead() {
		selection ??= openListing(repository, scope, prefix).then((listing) => listing.select(scope));
		return selection;
	}
	let present;
	function now() {
		present ??= atHead().then((it) => ({ digest: it.digest() }));
		return present;
	}
	async function differencesFrom(commit) {
		const history = require_start.orThrow((await repository.compare([commit])).get(commit) ?? "gone");
		return history === "gone" ? void 0 : history.filter(inScope);
	}
	return {
		token: repository.head,
		now,
		async at(commit) {
			const differences = await differencesFrom(commit);
			if (!differences) return { digest: UNKNOWN };
			if (differences.length === 0) return now();
			return { digest: (await atHead()).digest(differences) };
		},
		async files() {
			const artifacts = (await atHead()).artifacts();
			return scope.leadsUpwards ? artifacts.sort(compareText) : artifacts;
		},
		async changesSince(commit, { digest }) {
			const changes = noChanges();
			const differences = digest === "unknown" ? void 0 : await differencesFrom(commit);
			for (const it of differences ?? []) changes[howChanged(it.from, it.to)].push(artifactOf(it));
			if (!differences && digest !== (await now()).digest) changes.modified = (await atHead()).artifacts({ withSubmodules: true });
			return changes;
		}
	};
}
async function refuseSparse(repository, folder, covers) {
	const prefix = pathPrefix(repository.root, folder);
	const hidden = (await repository.sparseFiles()).find((path) => path.startsWith(prefix) && covers(path.slice(prefix.length)));
	if (hidden) throw new require_start.Problem(`A sparse checkout hides ${hidden}. Add its folder to sparse-checkout, or drop that.`);
}
// src/sources/mtime-tracker.ts
async function candidateFiles(folder) {
	const repository = findRepository(folder);
	const path = repository && relativePath(repository, folder) || ".";
	if (!repository || (await listIgnored(repository, [`./${path}`])).length > 0) return listFiles(folder, (name) => name === ".git");
	return (await listCheckoutFiles(folder, ["tracked", "untracked"])).filter((file) => (0, node_fs.lstatSync)((0, node_path.join)(folder, file), { throwIfNoEntry: false })?.isFile());
}
const chunk = Buffer.allocUnsafe(65536);
function digestFile(path) {
	const [file, hash] = [(0, node_fs.openSync)(path, "r"), (0, node_crypto.createHash)("sha256")];
	for (let length = (0, node_fs.readSync)(file, chunk); length > 0; length = (0, node_fs.readSync)(file, chunk)) hash.update(chunk.subarray(0, length));
	(0, node_fs.closeSync)(file);
	return hash.digest("hex").slice(0, 20);
}
function statToken(root, artifacts) {
	const hash = (0, node_crypto.createHash)("sha256");
	let watermark = 0;
	for (const artifact of artifacts) {
		const { mtimeMs, size } = (0, node_fs.statSync)((0, node_path.join)(root, artifact));
		hash.update(`${artifact}\0${Math.round(mtimeMs)}\0${size}\n`);
		watermark = Math.max(watermark, Math.round(mtimeMs));
	}
	return {
		v: 1,
		count: artifacts.length,
		watermark,
		aggregate: hash.digest("hex").slice(0, 16)
	};
}
async function mtimeTracker(root, scope, justWritten) {
	const artifacts = (await candidateFiles(scope.base)).flatMap((path) => scope.admit(path) ?? []).sort(compareText);
	const listing = new Map(artifacts.map((path) => [path, digestFile((0, node_path.join)(root, path))]));
	const digest = digestOf([...listing].flat().join("\0"));
	return {
		now: async () => ({ digest }),
		at: async (token) => justWritten || token.includes(statToken(root, artifacts).aggregate) ? {
			digest,
			files: [...listing]
		} : { digest: UNKNOWN },
		readTimes: () => JSON.stringify(statToken(root, artifacts)),
		files: async () => artifacts,
		async changesSince(_, { files }) {
			if (!files) return {
				...noChanges(),
				modified: artifacts
			};
			const [before, changes] = [new Map(files), noChanges()];
			for (const path of new Set([...before.keys(), ...artifacts])) if (before.get(path) !== listing.get(path)) changes[howChanged(before.get(path), listing.get(path))].push(path);
			return changes;
		}
	};
}
// src/sources/sources.ts
async function foreignFiles(root, sources, artifacts) {
	if (artifacts.length === 0) return new Set();
	const listed = new Set((await Promise.all(sources.map((source) => source.files()))).flat());
	const repositories = new Set(sources.map(({ scope }) => scope && findRepository(scope.base)));
	const isForeign = (path) => (0, node_fs.existsSync)(path) && repositories.has(findRepository((0, node_path.dirname)(path)));
	return new Set(artifacts.filter((artifact) => !listed.has(artifact) && isForeign((0, node_path.resolve)(root, artifact))));
}
async function listLfsPointers(sources) {
	const lists = sources.map(async ({ repository, scope }) => repository && scope ? (await repository.lfsPointers()).flatMap((it) => scope.admit(relativePath(scope.base, (0, node_path.join)(repository.root, it))) ?? []) : []);
	return new Set((await Promise.all(lists)).flat());
}
const describeLfsPointers = (files) => `The checkout has only the Git LFS pointer of ${listSome(files)}. Check out with "lfs: true", or run "git lfs pull".`;
function cached(cache, key, create) {
	if (!cache.has(key)) cache.set(key, create());
	return cache.get(key);
}
var Sources = class {
	workspace;
	mode;
	repositories = new Map();
	trackers = new Map();
	owned;
	constructor(workspace, mode) {
		this.workspace = workspace;
		this.mode = mode;
		this.owned = ownedFiles(workspace);
	}
	get repositoryRoots() {
		return [...new Set([...this.repositories.keys()].map((key) => key.split("\0")[0]))];
	}
	repository(root, revision = this.mode.heads?.[root] ?? "HEAD") {
		return cached(this.repositories, `${root}\0${revision}`, () => Repository.open(root, revision, this.mode));
	}
	scope(reach, source) {
		return new Scope(this.workspace.root, source, reach.deny_paths, this.owned);
	}
	async of(binding, mems) {
		const tracked = [];
		for (const source of binding.sources.filter(isPathSource)) {
			const scope = this.scope(binding, source);
			if (!isFolder(scope.base)) throw new require_start.Problem(`${bindingFile(binding.id)}: source "${source.name}" points at ${scope.base}, which is not a folder here. Check it out (mind sparse checkouts and submodules), or correct the pointer.`);
			if (scope.isEmpty) continue;
			const byTime = source.change_detection === "mtime";
			const tracker = await cached(this.trackers, `${scope.id} ${byTime}`, () => this.trackFiles(scope, byTime));
			if (source.change_detection === "git" && !tracker.repository) throw new require_start.Problem(`${scope.base} is in no git repository. Check one out, or drop "change_detection": "git".`);
			tracked.push({
				...tracker,
				name: source.name,
				scope,
				silent: source.change_detection === "none"
			});
		}
		for (const { name, mem } of sourceMems(binding)) tracked.push({
			...await this.trackMem(mems(mem)),
			name,
			mem
		});
		return tracked;
	}
	async refuseSparseMem(name) {
		const { storage } = mountOf(this.workspace, name);
		if (storage.type !== "folder") return;
		const folder = (0, node_path.resolve)(this.workspace.root, storage.path);
		const root = findRepository(folder);
		if (root) await refuseSparse(await this.repository(root), folder, (path) => /\.(md|json)$/.test(path));
	}
	async trackFiles(scope, byTime) {
		const root = findRepository(scope.base);
		const repository = root === void 0 ? void 0 : await this.repository(root);
		if (repository) await refuseSparse(repository, scope.base, (path) => scope.admit(path) !== void 0);
		if (repository && !byTime) return {
			...gitTracker(repository, scope),
			id: scope.id + this.owned.id,
			repository
		};
		return {
			...await mtimeTracker(this.workspace.root, scope, this.mode.afterRun ?? false),
			id: scope.id
		};
	}
	async trackMem({ name, content, entities = content }) {
		const { storage } = mountOf(this.workspace, name);
		const id = `mem:${name}`;
		const noFiles = {
			files: async () => [],
			changesSince: async () => noChanges()
		};
		if (storage.type !== "git-branch") {
			const now = async () => ({ digest: entities });
			return {
				id,
				ownBaseline: true,
				now,
				at: now,
				...noFiles
			};
		}
		const repository = await this.repository(memRepository(this.workspace.root, storage), storage.branch);
		const tracker = gitTracker(repository, new Scope(repository.root, {
			pointer: "",
			scope: [{
				path: "*.md",
				mode: "allow"
			}]
		}, [], {
			id,
			has: () => false
		}));
		const changesSince = (...baseline) => tracker.changesSince(...baseline).then(noChanges);
		return {
			...tracker,
			...noFiles,
			id,
			repository,
			changesSince
		};
	}
};
const holdsPath = ({ scope }, path) => Boolean(scope?.admit(scope.fromArtifact(path)));
// src/status/brief-size.ts
const ROOM_BYTES = 6e4;
const PREVIEW_BYTES = 4e3;
function countBatches(sizes, batchSize) {
	let [batches, places, room] = [
		0,
		0,
		0
	];
	for (const size of sizes) {
		const isBig = size + 300 > ROOM_BYTES;
		const shown = (isBig ? PREVIEW_BYTES : size) + 300;
		if (places <= 0 || shown > room) [batches, places, room] = [
			batches + 1,
			Math.min(batchSize, 200),
			ROOM_BYTES
		];
		places--;
		room -= shown;
		if (isBig) batches += Math.ceil((size - PREVIEW_BYTES) / ROOM_BYTES);
	}
	return batches;
}
// src/util/secrets/credential-files.ts
const CREDENTIAL_PATHS = [
	/(^|\/)\.env([._-][^/]+)?$/i,
	/\.env$/i,
	/(^|\/)(\.dev\.vars(\.[^/]+)?|[._]netrc|\.pgpass|\.git-credentials|\.pypirc|\.htpasswd|\.vault-token)$/i,
	/(^|\/)(\.aws\/credentials|\.docker\/config\.json|\.kube\/config)$/i,
	/(^|\/)id_(rsa|dsa|ecdsa|ed25519)(_sk)?$/i,
	/\.(pem|key|p8|p12|pfx|ppk|jks|keystore|tfstate)$/i
];
const TEMPLATE_NAME = /(^|[._-])(example|sample|template|tmpl|tpl|dist|defaults?|schema)s?(\.env)?$/i;
const SOURCE_EXTENSION = /\.([cm]?[jt]sx?|py|rb|go|rs|php|sh|mdx?)$/i;
const CONFIGURATION_NAME = /^(\.npmrc|\.yarnrc\.yml|\.envrc|\.env[._-].+|.+\.tfvars|\.?([\w-]+[._-])?(secrets?|credentials?|service-?account)([._-][\w.-]+)?\.(json|ya?ml|toml|ini|properties))$/i;
const getBaseName = (path) => path.slice(path.lastIndexOf("/") + 1);
function isCredentialFile(path) {
	if (!CREDENTIAL_PATHS.some((pattern) => pattern.test(path))) return false;
	const name = getBaseName(path);
	return !TEMPLATE_NAME.test(name) && !SOURCE_EXTENSION.test(name);
}
function mayHoldCredentials(path) {
	const name = getBaseName(path);
	return isCredentialFile(path) || CONFIGURATION_NAME.test(name) && !TEMPLATE_NAME.test(name);
}
// src/status/exclusions.ts
const MIN_GROWTH_BYTES = 500;
function getAutomaticExclusionReason(path) {
	return isCredentialFile(path) ? "A credential file, which no model is shown" : void 0;
}
function isAutomaticallyExcluded(path) {
	return getAutomaticExclusionReason(path) !== void 0;
}
function isExcluded(advance, path) {
	return advance.excluded.has(path) || isAutomaticallyExcluded(path);
}
function exceedsReviewedSize(size, reviewedSize) {
	return size - reviewedSize > Math.max(reviewedSize, MIN_GROWTH_BYTES);
}
// src/status/unavailable-files.ts
async function listUncommittedFiles({ repository, scope }) {
	if (!repository || !scope) return [];
	const getScopePath = (path) => relativePath(scope.base, (0, node_path.join)(repository.root, path));
	return (await repository.listUncommittedFiles((path, isSubmodule) => scope.admit(getScopePath(path), isSubmodule) !== void 0)).map((path) => scope.artifact(getScopePath(path)));
}
async function listUnavailableFiles({ sources, advance }) {
	const [pointers, ...uncommitted] = await Promise.all([listLfsPointers(sources), ...sources.map(listUncommittedFiles)]);
	const unavailable = new Map();
	for (const path of uncommitted.flat()) unavailable.set(path, "uncommitted");
	for (const path of pointers) if (!isExcluded(advance, path)) unavailable.set(path, "lfs-pointer");
	return unavailable;
}
function createUnavailableMatcher(unavailable, sources) {
	const ancestors = new Set([...unavailable.keys()].flatMap(listAncestors));
	return (artifact) => {
		const path = artifactPath(artifact);
		return [path, ...sources.flatMap(({ scope }) => scope?.artifact(path) ?? [])].some((candidate) => ancestors.has(candidate) || listAncestors(candidate).some((parent) => unavailable.has(parent)));
	};
}
function describeUnavailableFiles(unavailable) {
	const paths = [...unavailable.keys()];
	const pointers = paths.filter((path) => unavailable.get(path) === "lfs-pointer");
	const uncommitted = paths.filter((path) => unavailable.get(path) === "uncommitted");
	return [pointers.length > 0 && describeLfsPointers(pointers), uncommitted.length > 0 && `There are uncommitted changes in ${listSome(uncommitted)}. Commit or revert them.`].filter(Boolean).join(" ");
}
function createUnavailableWarnings(binding, unavailable) {
	if (unavailable.size === 0) return [];
	return [require_start.toNote("warning", `${binding} leaves files out. ${describeUnavailableFiles(unavailable)}`)];
}
// src/status/backlog.ts
const SIZES_SAMPLED = 400;
async function listPending(root, { synced, advance, sources }) {
	const { changes, lost } = await listChanges(require_start.orThrow(synced), advance.disposed);
	const listed = new Set(Object.values(changes).flat());
	const isInScope = (path) => sources.some((source) => holdsPath(source, path));
	for (const path of advance.reopened.filter((it) => !listed.has(it) && isInScope(it))) changes[(0, node_fs.existsSync)((0, node_path.join)(root, path)) ? "modified" : "deleted"].push(path);
	return {
		changes,
		lost
	};
}
async function sortFiles(workspace, status) {
	const [files, isAnchored] = [await listSourceFiles(status), await readCoverage(workspace, status.binding)];
	const unanchored = files.filter((file) => !isAnchored(file));
	return {
		files,
		unanchored,
		uncovered: unanchored.filter((file) => !isExcluded(status.advance, file))
	};
}
async function listUncovered({ workspace, policy, canStart }, status, state) {
	const { binding, synced, advance } = status;
	const { files, uncovered } = await sortFiles(workspace, status);
	const partlyRead = files.filter((file) => partKey(file, "file") in advance.dispositions);
	const open = [...uncovered, ...partlyRead.filter((file) => !isAutomaticallyExcluded(file))];
	const unavailable = open.length > 0 ? await listUnavailableFiles(status) : new Set();
	const { added } = (await listChanges(binding.operations.sync?.trigger === "loop" && policy.filter === "any" && canStart.includes("sync") ? require_start.orThrow(synced).filter((it) => it.status === "moved") : [], advance.disposed)).changes;
	const served = new Set([...state.pairs[pairKey(binding.id, "build")]?.declined ?? [], ...added]);
	for (const file of partlyRead) served.delete(file);
	const unserved = open.filter((file) => !served.has(file));
	return {
		files,
		uncovered: new Set(uncovered),
		unserved: new Set(unserved.filter((file) => !unavailable.has(file))),
		hasWaitingFiles: unserved.some((file) => unavailable.has(file))
	};
}
function estimateBuildRuns(root, { binding }, uncovered) {
	const { build } = binding.operations;
	if (build?.mode !== "discovery") return void 0;
	const step = Math.ceil(uncovered.length / SIZES_SAMPLED);
	const sample = uncovered.filter((_, at) => at % step === 0);
	const sizes = sample.map((file) => (0, node_fs.lstatSync)((0, node_path.join)(root, file), { throwIfNoEntry: false })?.size ?? 0);
	return Math.ceil(countBatches(sizes, build.batch_size) * uncovered.length / Math.max(sample.length, 1));
}
async function measureOpenWork(workspace, status, anchors) {
	const { sources, synced } = status;
	const { files, unanchored, uncovered } = await sortFiles(workspace, status);
	const moved = (synced instanceof require_start.Problem ? [] : synced).filter((it) => it.status === "moved");
	const changed = moved.length > 0 ? Object.values((await listPending(workspace.root, {
		...status,
		synced: moved
	})).changes).flat() : [];
	const pointers = await listLfsPointers(sources);
	const stale = anchors?.filter((anchor) => isStaleAnchor(anchor) && !pointers.has(artifactPath(anchor.artifact))).filter((anchor) => sources.some(({ scope }) => scope?.holds(anchor)));
	return {
		openWork: {
			files: files.length,
			covered: files.length - unanchored.length,
			excluded: unanchored.length - uncovered.length,
			pending: changed.length + moved.filter(({ source }) => source.mem !== void 0 || changed.length === 0).length,
			stale: stale && new Set(stale.map((anchor) => anchor.entity_id)).size,
			buildRuns: estimateBuildRuns(workspace.root, status, uncovered),
			staleAnchors: stale?.length
		},
		uncovered
	};
}
// src/runtime/options.ts
const INPUTS = [
	"agent",
	"model",
	"command",
	"build-command",
	"sync-command",
	"verify-command",
	"workspace",
	"mode",
	"operation",
	"binding",
	"force",
	"allow-mass-deletion",
	"dry-run",
	"max-runs",
	"max-runs-per-day",
	"max-usd-per-run",
	"max-usd-per-day",
	"rest-after",
	"timeout-minutes",
	"hold-hours",
	"publish",
	"github-token",
	"fail-on",
	"memstead-version",
	"memstead-mirror",
	"outcome",
	"usage-file"
];
const MAX_TIMEOUT_MINUTES = 7200;
const MAX_USD = 1e5;
function parseOptions(read, label) {
	const text = (name) => read(name)?.trim() || void 0;
	const refuse = (name, valid) => {
		throw new require_start.Problem(`${label(name)} is "${text(name)}". Use ${valid}.`);
	};
	function choice(name, values) {
		const typed = text(name)?.toLowerCase() ?? values[0];
		return values.find((value) => value === typed) ?? refuse(name, `one of: ${values.join(", ")}`);
	}
	function matching(name, pattern, valid, holds = (_) => true) {
		const typed = text(name);
		return typed === void 0 || pattern.test(typed) && holds(Number(typed)) ? typed : refuse(name, valid);
	}
	const number = (...rule) => {
		const typed = matching(...rule);
		return typed === void 0 ? void 0 : Number(typed);
	};
	const whole = (name, least) => number(name, /^\d{1,9}$/, `a whole number of ${least} or more`, (value) => value >= least);
	const decimal = (name, valid, holds) => number(name, /^(\d+\.?\d*|\.\d+)$/, valid, holds);
	const scripts = {
		build: text("build-command") ?? text("command"),
		sync: text("sync-command") ?? text("command"),
		verify: text("verify-command")
	};
	const mode = choice("mode", [
		"auto",
		"run",
		"select",
		"record",
		"check"
	]);
	const agent = matching("agent", /^(claude|codex)(@\d+\.\d+\.\d+(-[\w.]+)?)?$/i, "claude or codex, with @ and an exact version if you want one. For another agent, set command")?.toLowerCase();
	const refuseIf = (name, isWrong, advice) => {
		if (text(name) && isWrong) throw new require_start.Problem(`${label(name)} ${advice}.`);
	};
	refuseIf("agent", text("command"), "takes the place of command. Remove one of the two");
	refuseIf("agent", mode === "select", "starts an agent, and \"mode: select\" leaves that to a later step. Remove one");
	refuseIf("model", !agent, "needs agent. Set that, or name the model in your command");
	refuseIf("usage-file", mode !== "record", "is for \"mode: record\". A command writes to $MEMSTEAD_USAGE_FILE");
	const dollars = (name, least) => decimal(name, `a number of US dollars from ${least} to ${MAX_USD}, such as 2.50`, (it) => it >= least && it <= MAX_USD);
	const maxUsdPerDay = dollars("max-usd-per-day", 0) ?? (agent ? 10 : void 0);
	return {
		agent,
		model: matching("model", /^\w\S*$/, "a model's name or alias, with no spaces"),
		scripts,
		workspace: text("workspace") ?? ".",
		mode,
		operation: choice("operation", ["any", ...OPERATION_KINDS]),
		bindings: sortedUnique((text("binding") ?? "").split(/[,\n]/).flatMap((id) => id.trim() || [])),
		force: choice("force", ["false", "true"]) === "true",
		allowMassDeletion: choice("allow-mass-deletion", ["false", "true"]) === "true",
		dryRun: choice("dry-run", ["false", "true"]) === "true",
		maxRuns: whole("max-runs", 1) ?? 1,
		maxRunsPerDay: whole("max-runs-per-day", 0),
		maxUsdPerRun: Math.min(dollars("max-usd-per-run", .001) ?? 2, maxUsdPerDay ?? 1e400),
		maxUsdPerDay,
		restAfter: whole("rest-after", 0) ?? (agent ? 0 : void 0),
		timeoutMinutes: decimal("timeout-minutes", `a number above 0, up to ${MAX_TIMEOUT_MINUTES}`, (it) => it > 0 && it <= MAX_TIMEOUT_MINUTES) ?? 60,
		holdHours: decimal("hold-hours", "a number from 0 to 8760", (hours) => hours <= 8760) ?? 72,
		publish: choice("publish", [
			"none",
			"push",
			"pull-request"
		]),
		token: text("github-token"),
		failOn: choice("fail-on", [
			"drift",
			"findings",
			"all",
			"never"
		]),
		engineVersion: matching("memstead-version", /^v?\d+\.\d+\.\d+(-[\w.]+)?$/i, "an exact release, such as 0.25.0")?.replace(/^v/i, ""),
		installsEngine: agent !== void 0,
		engineMirror: matching("memstead-mirror", /^https?:\/\/\S+$/i, "an http or https URL"),
		outcome: choice("outcome", [
			"success",
			"failure",
			"cancelled",
			"skipped"
		]),
		usageFile: text("usage-file")
	};
}
function resolveBindings(typed, known) {
	return typed.map((id) => {
		const alike = known.includes(id) ? [id] : known.filter((other) => other.toLowerCase() === id.toLowerCase());
		if (alike.length === 1) return alike[0];
		const guess = nearest(id, known);
		const listed = known.slice(0, 20).join(", ") + (known.length > 20 ? `, and ${known.length - 20} more` : "");
		throw new require_start.Problem(`The binding "${id}" is not in this workspace.${guess ? ` Did you mean "${guess}"?` : ""} Its bindings: ${listed || "none"}.`);
	});
}
// src/status/checkout.ts
function listPairs({ bindings, broken }) {
	const pair = (binding, operation) => ({
		key: pairKey(binding, operation),
		binding,
		operation
	});
	return OPERATION_KINDS.flatMap((operation) => [...bindings.flatMap(({ id, operations }) => {
		const trigger = operations[operation]?.trigger;
		return trigger ? {
			...pair(id, operation),
			trigger
		} : [];
	}), ...broken.map(({ id, problem }) => ({
		...pair(id, operation),
		trigger: "loop",
		sitsOut: {
			kind: "blocked",
			problem
		}
	}))]);
}
function readMemFacts(workspace, mem) {
	const ids = bindingsInto(workspace, mem.name);
	const stores = new Map(ids.map((id) => [id, require_start.attempt(() => readAdvance(workspace.root, id))]));
	const advances = Object.fromEntries([...stores].map(([id, it]) => [id, it instanceof require_start.Problem ? "" : it.digest]));
	const synced = Object.entries(mem.baselines).filter(([key]) => isSyncedKey(key));
	return {
		stores,
		advances,
		memFacts: {
			name: mem.name,
			token: mem.token,
			content: mem.content,
			bookkeeping: digestOf(JSON.stringify([synced.sort(), Object.values(advances).filter(Boolean)])),
			verifyPairs: ids.map((id) => pairKey(id, "verify"))
		}
	};
}
async function readBindingFiles(workspace, wanted, mode) {
	const sources = new Sources(workspace, mode);
	const mems = await readMems(workspace, wanted.flatMap((binding) => [binding.destination_mem, ...sourceMems(binding).map(({ mem }) => mem)]), mode.afterRun);
	const byMem = new Map();
	async function read(binding) {
		const mem = mems(binding.destination_mem);
		if (mountOf(workspace, mem.name).capability !== "write") throw new require_start.Problem(`The mem "${mem.name}" is read-only in ${MOUNTS_FILE}. Bind ${binding.id} to a writable mem.`);
		const { stores, ...ofMem } = byMem.get(mem.name) ?? readMemFacts(workspace, mem);
		byMem.set(mem.name, {
			stores,
			...ofMem
		});
		const tracked = await sources.of(binding, mems);
		await sources.refuseSparseMem(mem.name);
		return {
			binding,
			mem,
			sources: tracked,
			declaration: digestOf(JSON.stringify(binding)),
			advance: require_start.orThrow(stores.get(binding.id)),
			markedDone: isMarkedDone(workspace.root, binding),
			...ofMem
		};
	}
	const entries = wanted.map(async (binding) => [binding.id, await read(binding).catch(require_start.asProblem)]);
	return {
		sources,
		bindings: new Map(await Promise.all(entries))
	};
}
async function readCheckout(context, agentOperations) {
	const { options } = context;
	const workspace = readWorkspace(context.root);
	const hasAgent = agentOperations.some((operation) => operation !== "verify");
	const isPreview = options.dryRun && !hasAgent;
	const agentIsElsewhere = options.mode === "select" || isPreview;
	const policy = {
		filter: options.operation === "any" && !hasAgent && !agentIsElsewhere ? "verify" : options.operation,
		bindings: resolveBindings(options.bindings, bindingIds(workspace)),
		force: options.force,
		holdsOff: options.holdHours === 0,
		restAfter: options.restAfter,
		maxRunsPerDay: options.maxRunsPerDay,
		maxUsdPerRun: options.maxUsdPerRun,
		maxUsdPerDay: options.maxUsdPerDay
	};
	const eligible = new Set(listPairs(workspace).flatMap((pair) => ineligibility(pair, policy) ? [] : pair.binding));
	const wanted = workspace.bindings.filter(({ id }) => eligible.has(id));
	const engine = await hasEngine(context);
	return {
		workspace,
		policy,
		agentOperations,
		canStart: OPERATION_KINDS.filter((it) => agentOperations.includes(it) || (it === "verify" ? engine || isPreview : agentIsElsewhere)),
		hasEngine: engine,
		...await readBindingFiles(workspace, wanted, {
			readOnly: options.dryRun,
			token: options.token
		})
	};
}
// src/schedule/prune.ts
function listKnownBindings({ pairs, otherView, digests }) {
	const ranAt = new Map(Object.keys(digests).map((binding) => [binding, 0]));
	for (const [key, memory] of [pairs, otherView?.pairs ?? {}].flatMap(Object.entries)) ranAt.set(bindingOf(key), Math.max(ranAt.get(bindingOf(key)) ?? 0, memory.ranAt ?? 0));
	return ranAt;
}
function pruneState(state, deleted, mems, now) {
	const byBinding = (table, readBinding = (key) => key) => Object.fromEntries(Object.entries(table).filter(([key]) => !deleted.includes(readBinding(key))));
	const byPair = (table) => byBinding(table, bindingOf);
	const holds = state.holds.map((hold) => ({
		...hold,
		before: byPair(hold.before)
	})).filter(({ mem, expiresAt, before }) => mems.includes(mem) || expiresAt > now || Object.keys(before).length > 0);
	if (deleted.length === 0) return {
		...state,
		holds
	};
	const { otherView: other } = state;
	const namesDeleted = (cursorName) => deleted.some((binding) => `${cursorName} `.includes(` ${binding} `));
	return {
		...state,
		holds,
		pairs: byPair(state.pairs),
		backoff: byPair(state.backoff),
		ranOnce: byBinding(state.ranOnce),
		files: byBinding(state.files),
		digests: byBinding(state.digests),
		unserved: byBinding(state.unserved),
		health: state.health && byBinding(state.health),
		cursors: Object.fromEntries(Object.entries(state.cursors).filter(([name]) => !namesDeleted(name))),
		interrupted: state.interrupted.filter((mem) => mems.includes(mem)),
		otherView: other && {
			name: other.name,
			pairs: byPair(other.pairs),
			backoff: byPair(other.backoff),
			ranOnce: byBinding(other.ranOnce),
			findings: byBinding(other.findings)
		}
	};
}
// src/status/deleted-bindings.ts
async function listDeletedBindings(workspace, state) {
	const ranAt = listKnownBindings(state);
	for (const id of bindingIds(workspace)) ranAt.delete(id);
	const top = ranAt.size > 0 && findRepository(workspace.root);
	if (!top) return [...ranAt.keys()];
	const committedAt = await readCommitTime({ folder: top }, "HEAD");
	const branches = Object.values(await readBranches(top));
	const pathOf = (id) => pathPrefix(top, workspace.root) + bindingFile(id);
	let deleted = [...ranAt].flatMap(([id, time]) => time < committedAt ? id : []);
	for (const commit of ["HEAD", ...branches]) {
		if (deleted.length === 0) break;
		const paths = new Set(await listTreePaths({ folder: top }, commit, [`:(literal)${node_path.posix.dirname(pathOf("*"))}`]));
		deleted = deleted.filter((id) => !paths.has(pathOf(id)));
	}
	return deleted;
}
async function pruneDeletedBindings(workspace, state, now) {
	const deleted = await listDeletedBindings(workspace, state).catch(require_start.asProblem);
	const mems = [...workspace.bindings, ...workspace.broken.flatMap(({ reach }) => reach ?? [])].map(({ destination_mem }) => destination_mem);
	return pruneState(state, deleted instanceof require_start.Problem ? [] : deleted, mems, now);
}
// src/state/migrate.ts
const memories = record$2(string(), looseObject({
	fruitless: optional(object({
		count: number(),
		inputs: string()
	})),
	learned: optional(unknown())
}));
const format1 = looseObject({
	pairs: memories,
	holds: array(looseObject({ before: memories }))
});
function migrateMemories(pairs) {
	const migrated = Object.entries(pairs).map(([key, { fruitless, learned, ...memory }]) => {
		const [sources, content, findings, declaration] = fruitless?.inputs.split(" ") ?? [];
		const inputs = {
			sources,
			content,
			findings,
			declaration
		};
		return [key, {
			...memory,
			fruitless: fruitless && {
				count: fruitless.count,
				...inputs
			},
			baselines: learned
		}];
	});
	return Object.fromEntries(migrated);
}
function migrateFormat1(name, stored, rotationsOf) {
	const old = validate(name, stored, format1);
	const pairs = migrateMemories(old.pairs);
	for (const key of Object.keys(pairs).filter((it) => it.endsWith("#build"))) {
		const rotation = rotationsOf(bindingOf(key)).rotations[ROTATION_BUILD_FILES];
		if (rotation) pairs[key].declined = rotation.order.slice(0, rotation.cursor);
	}
	const holds = old.holds.map((hold) => ({
		...hold,
		status: "pending",
		wrote: [],
		before: migrateMemories(hold.before)
	}));
	return {
		...old,
		pairs,
		holds,
		unserved: {},
		days: {}
	};
}
const INGEST = `${CACHE_FOLDER}/ingest`;
const CURSOR_FILE = `${INGEST}/ingest-cursor.json`;
const BACKOFF_FILE = `${INGEST}/ingest-backoff.json`;
const RAN_ONCE_FILE = `${INGEST}/ingest-one-shot-runs.json`;
const LOOP_FILE = `${INGEST}/memstead-loop.json`;
const SCHEDULER_FILES = [
	CURSOR_FILE,
	BACKOFF_FILE,
	RAN_ONCE_FILE,
	LOOP_FILE
];
const MAX_STATE_MEGABYTES = 256;
const rotationsFile = (binding) => `${INGEST}/refinement/${binding}.json`;
const OWNED = /^(?:\.memstead\/state\/findings|\.memstead\.cache\/ingest\/refinement)\/(.+)\.json$|\/source-cursor\/(.+)\//s;
function ownerOf(path) {
	const [, named, nested] = OWNED.exec(path) ?? [];
	const binding = named ?? nested;
	return binding?.includes("/") ? binding : "";
}
function readStateFiles(root) {
	const paths = [CACHE_FOLDER, FINDINGS_FOLDER].flatMap((folder) => listFiles((0, node_path.join)(root, folder)).map((path) => `${folder}/${path}`)).filter((path) => !path.endsWith("/.gitignore") && !path.endsWith(".tmp"));
	const files = {};
	let bytes = 0;
	for (const path of paths) {
		bytes += (0, node_fs.statSync)(`${root}/${path}`).size;
		if (bytes > MAX_STATE_MEGABYTES * 1048576) throw new require_start.Problem(`The state passes its limit of ${MAX_STATE_MEGABYTES} MB at ${path}. Keep large files out of ${CACHE_FOLDER}.`);
		files[path] = (0, node_fs.readFileSync)(`${root}/${path}`);
	}
	return files;
}
function writeToWorkspace(root, state) {
	ignoreStateFolders(root);
	mirrorFiles(root, readStateFiles(root), encodeState(state));
}
const parsed = new WeakMap();
function parseOnce(files, path, schema) {
	const bytes = files?.[path];
	if (!bytes) return void 0;
	if (!parsed.has(bytes)) parsed.set(bytes, parseJson(path, bytes, schema));
	return parsed.get(bytes);
}
const rotationsIn = (files, binding) => parseOnce(files, rotationsFile(binding), rotationsSchema) ?? {
	verify_runs: 0,
	rotations: {}
};
const findingsIn = (files, binding) => parseOnce(files, findingsFile(binding), findingsSchema) ?? { batches: [] };
const encodeRotations = ({ verify_runs, rotations }) => encodeJson({
	verify_runs,
	rotations: sortedByKey(rotations)
});
const describeDamage = ({ cause }) => require_start.toNote("warning", `A damaged state file was reset: ${cause}`);
function groupByOwner(files) {
	const [owned, notes] = [{}, []];
	for (const [path, bytes] of Object.entries(files)) {
		if (SCHEDULER_FILES.includes(path)) continue;
		const owner = ownerOf(path);
		const read = path === rotationsFile(owner) ? rotationsIn : path === findingsFile(owner) ? findingsIn : void 0;
		const content = require_start.attempt(() => read?.(files, owner));
		if (content instanceof require_start.Problem) notes.push(describeDamage(content));
		else owned[owner] = Object.assign(owned[owner] ?? {}, { [path]: bytes });
	}
	return {
		files: owned,
		notes
	};
}
function formatOf(files) {
	const stored = require_start.attempt(() => parseOnce(files, LOOP_FILE, formatSchema));
	return stored instanceof require_start.Problem ? 0 : stored?.format ?? 0;
}
function decodeLoopFile(files, owned) {
	const stored = parseOnce(files, LOOP_FILE, formatSchema);
	if (!stored) return void 0;
	const current = stored.format === 1 ? migrateFormat1(LOOP_FILE, stored, (id) => rotationsIn(owned[id], id)) : stored;
	return validate(LOOP_FILE, current, loopSchema);
}
function decodeState(files) {
	if (formatOf(files) > 3) throw new require_start.Problem(`${LOOP_FILE} has format ${formatOf(files)}, from a newer memstead-loop; this release reads up to format 3. It was left as it is. Use the newer release in every workflow.`);
	const { files: owned, notes } = groupByOwner(files);
	const ours = require_start.attempt(() => decodeLoopFile(files, owned));
	const cursor = require_start.attempt(() => parseOnce(files, CURSOR_FILE, cursorSchema));
	const backoff = require_start.attempt(() => parseOnce(files, BACKOFF_FILE, backoffSchema));
	const ranOnce = require_start.attempt(() => parseOnce(files, RAN_ONCE_FILE, ranOnceSchema));
	const unlessDamaged = (value) => value instanceof require_start.Problem ? void 0 : value;
	return {
		state: {
			...emptyState(),
			...unlessDamaged(ours),
			cursor: unlessDamaged(cursor) ?? {},
			backoff: Object.fromEntries(Object.entries(unlessDamaged(backoff) ?? {}).filter(([key]) => key.includes("#"))),
			ranOnce: unlessDamaged(ranOnce) ?? {},
			files: owned
		},
		notes: [...[
			ours,
			cursor,
			backoff,
			ranOnce
		].filter((it) => it instanceof require_start.Problem).map(describeDamage), ...notes]
	};
}
function encodeState({ cursor, backoff, ranOnce, files, ...ours }) {
	const json = (value) => Buffer.from(JSON.stringify(value));
	return Object.assign({}, ...Object.values(files), {
		[CURSOR_FILE]: json(cursor),
		[BACKOFF_FILE]: json(sortedByKey(backoff)),
		[RAN_ONCE_FILE]: json(sortedByKey(ranOnce)),
		[LOOP_FILE]: json({
			format: 3,
			...ours
		})
	});
}
const isSameState = (a, b) => a === b || differingPaths(encodeState(a), encodeState(b)).length === 0;
// src/status/binding-status.ts
const statusesFor = (binding, operation) => require_start.orThrow(operation === "verify" ? binding.verified : binding.synced);
// src/sources/pins.ts
async function readTreeHashes(root, sources, anchors) {
	const named = new Set(anchors.flatMap(({ grain, source }) => grain === "tree" && source || []));
	const files = new Map();
	for (const source of sources.filter(({ name }) => named.has(name))) for (const file of await source.files()) for (const folder of listAncestors(file).slice(1)) addTo(files, `${source.name}\0${folder}`, file);
	const hashes = new Map();
	return ({ source }, folder) => {
		const key = `${source}\0${folder}`;
		if (!hashes.has(key) && sources.some(({ name }) => name === source)) hashes.set(key, hashTree(sortedUnique(files.get(key) ?? []), (file) => hashFile((0, node_path.join)(root, file))));
		return hashes.get(key);
	};
}
async function readPins({ root }, { anchors }, sources) {
	const hashFolder = await readTreeHashes(root, sources, anchors.filter((it) => it.hash_source === "author"));
	const hashes = new Map();
	return (anchor) => {
		const { hash, hash_source, grain, path } = anchor;
		if (hash_source !== "author" || !hash) return false;
		if (grain === "tree") return hash === hashFolder(anchor, path);
		if (!hashes.has(path)) hashes.set(path, hashFile((0, node_path.join)(root, path)));
		return hash === hashes.get(path);
	};
}
const isHashedBy = ({ grain, source }, path, sources) => grain !== "tree" || sources.some((it) => it.name === source && holdsPath(it, path));
// src/status/health.ts
const needsEngine = ({ binding }, anchor) => Boolean(anchor.span || binding.sources.find(({ name }) => name === anchor.source)?.preparation);
async function compareAnchors({ root }, status, anchors) {
	const hashFolder = await readTreeHashes(root, status.sources, anchors);
	function findState(anchor) {
		const path = pathOfAnchor(root, anchor, status.binding);
		const [onDisk, isTree] = [(0, node_path.join)(root, path), anchor.grain === "tree"];
		if (!(0, node_fs.existsSync)(onDisk)) return "orphaned";
		const hash = bearsHash(anchor) && anchor.hash && anchor.hash_stability !== "unstable" && isTree === isFolder(onDisk) && (isTree ? hashFolder(anchor, path) : hashFile(onDisk));
		return !hash ? "recheck" : hash === anchor.hash ? "resolves" : "drifted";
	}
	return anchors.map((anchor) => ({
		...anchor,
		entity_id: anchor.entity,
		state: findState(anchor)
	}));
}
async function readAnchorStates(step, { workspace, sources }, status, anchors) {
	if (!anchors.some((anchor) => needsEngine(status, anchor))) return compareAnchors(workspace, status, anchors);
	if (!await which("memstead")) return void 0;
	const engine = new Engine(step.root, environmentFor(step, sources.repositoryRoots), step.options.timeoutMinutes);
	const entities = new Set(anchors.map(({ entity }) => entity));
	return (await correctTreeStates(workspace, status.mem.name, await engine.readAnchorStates(status.mem.name))).filter(({ entity_id }) => entities.has(entity_id));
}
async function hashUncommittedFiles({ host, root }, { sources }) {
	const hashes = [];
	for (const { repository, scope } of host.isRunner ? [] : sources) {
		if (!repository || !scope) continue;
		for (const path of await repository.editedFiles()) {
			const file = scope.admit(relativePath(scope.base, (0, node_path.join)(repository.root, path)));
			if (file) hashes.push(file, hashFile((0, node_path.join)(root, file)));
		}
	}
	return hashes;
}
async function listUnlistedFiles({ host, root }, status, anchors) {
	if (host.isRunner) return [];
	const listed = new Set(await listSourceFiles(status));
	const paths = anchors.filter(({ grain }) => grain !== "tree").map((anchor) => pathOfAnchor(root, anchor, status.binding));
	return [...new Set(paths)].filter((path) => !listed.has(path));
}
async function countHealth(step, checkout, status, last) {
	const { declaration, sourcesDigest, memFacts, sources } = status;
	const baselines = require_start.orThrow(status.synced).map((it) => it.status);
	const edits = await hashUncommittedFiles(step, status);
	const parts = [
		declaration,
		sourcesDigest,
		memFacts.content,
		memFacts.bookkeeping,
		baselines,
		edits
	];
	const hashInputs = (unlistedFiles = []) => digestOf([parts, unlistedFiles.map((path) => hashFile((0, node_path.join)(step.root, path)))].join());
	if (last && last.inputs === hashInputs(last.unlistedFiles) && !sources.some(({ silent }) => silent) && (last.health.stale !== void 0 || !await which("memstead"))) return last;
	const anchors = (await readOwnAnchors(checkout.workspace, status.binding)).filter(isOnPath);
	const anchorStates = await readAnchorStates(step, checkout, status, anchors);
	const { staleAnchors: _, ...health } = (await measureOpenWork(checkout.workspace, status, anchorStates)).openWork;
	const unlistedFiles = await listUnlistedFiles(step, status, anchors);
	return {
		inputs: hashInputs(unlistedFiles),
		health,
		unlistedFiles
	};
}
// src/status/status.ts
const knownDigests = (state, binding) => Object.assign({}, state.digests[binding], ...OPERATION_KINDS.map((it) => state.pairs[pairKey(binding, it)]?.baselines));
async function readFindings(workspace, files, state) {
	const { binding, declaration, advance, memFacts } = files;
	const measured = state.pairs[pairKey(binding.id, "verify")]?.measured;
	const engineHash = measured?.declaration === declaration ? measured.bindingHash : void 0;
	const findings = openFindings(findingsIn(state.files[binding.id], binding.id), binding, (artifact) => advance.excluded.has(artifact), engineHash).filter(({ target }) => !isAutomaticallyExcluded(artifactPath(target.artifact)));
	const isOutdated = measured && measured.content !== contentOf(state, memFacts);
	if (binding.operations.verify?.trigger !== "loop" || !isOutdated || findings.length === 0) return findings;
	return (await Promise.resolve().then(() => require("./changes.js")).then((n) => n.changes_exports)).dropRepairedFindings(workspace, files, findings);
}
async function readBindingStatus(workspace, files, state, known) {
	const showsWorkOf = [];
	for (const hold of state.holds.filter(({ mem }) => mem === files.mem.name)) if (await showsInCheckout(workspace, hold)) showsWorkOf.push(hold.job);
	const allFindings = await readFindings(workspace, files, state);
	const isUnavailable = allFindings.length > 0 ? createUnavailableMatcher(await listUnavailableFiles(files), files.sources) : void 0;
	const findings = allFindings.filter(({ target }) => !isUnavailable?.(target.artifact));
	const hasWaitingFindings = findings.length < allFindings.length;
	const comparison = await compareWithBaselines(files, known);
	const reopen = (it) => it.status === "current" && files.advance.reopened.some((path) => holdsPath(it.source, path)) ? {
		...it,
		status: "moved"
	} : it;
	const synced = comparison.synced instanceof require_start.Problem ? comparison.synced : comparison.synced.map(reopen);
	return {
		...files,
		...comparison,
		synced,
		findings,
		hasWaitingFindings,
		showsWorkOf
	};
}
function factsOf(status, operation) {
	const { sources, reference_mems, operations } = status.binding;
	const statuses = statusesFor(status, operation);
	const findings = operation === "verify" ? [] : status.findings;
	const identities = findings.map((it) => `${it.class} ${it.target.entity} ${it.target.artifact}`).sort();
	return {
		mem: {
			...status.memFacts,
			showsWorkOf: status.showsWorkOf
		},
		declaration: status.declaration,
		sources: status.sourcesDigest,
		baseline: ["moved", "missing"].find((kind) => statuses.some((it) => it.status === kind)) ?? "current",
		findings: {
			count: findings.length,
			digest: findings.length > 0 ? digestOf(identities.join("\0")) : ""
		},
		oneShot: operation === "build" && operations.build?.mode === "one-shot",
		markedDone: status.markedDone,
		syncLoops: operations.sync?.trigger === "loop",
		verifyLoops: operations.verify?.trigger === "loop",
		unserved: 0,
		batchSize: Math.max(operations.build?.batch_size ?? 1, 1),
		listable: sources.every(isPathSource) && reference_mems.length === 0,
		paid: true
	};
}
function explainCannotStart(operation) {
	if (operation === "verify") return `A verify is due. ${NO_ENGINE}`;
	return `A ${operation} is due and has no command. Set command or ${operation}-command, or narrow operation.`;
}
async function hashUnavailableFiles(status) {
	return digestOf([...(await listUnavailableFiles(status)).keys()].join("\0"));
}
async function countUnserved({ host }, checkout, status, state) {
	const { binding, declaration, sourcesDigest, memFacts, sources } = status;
	const declined = state.pairs[pairKey(binding.id, "build")]?.declined;
	const silentDigests = await Promise.all(sources.filter(({ silent }) => silent).map((source) => source.now()));
	const parts = [
		declaration,
		sourcesDigest,
		memFacts.content,
		memFacts.bookkeeping,
		checkout.policy.filter,
		declined
	];
	const inputs = digestOf(JSON.stringify([parts, silentDigests]));
	const remembered = state.unserved[binding.id];
	if (remembered?.inputs === inputs) {
		const { count, unavailable } = remembered;
		if (unavailable ? unavailable === await hashUnavailableFiles(status) : count === 0 || host.isRunner) return remembered;
	}
	const { unserved, hasWaitingFiles } = await listUncovered(checkout, status, state);
	return {
		inputs,
		count: unserved.size,
		unavailable: hasWaitingFiles ? await hashUnavailableFiles(status) : void 0
	};
}
async function readChangeSummary({ workspace }, pair, status, facts) {
	if (!(pair.operation === "sync" || pair.operation === "build" && !facts.syncLoops && !facts.oneShot) || facts.baseline !== "moved") return void 0;
	return (await Promise.resolve().then(() => require("./changes.js")).then((n) => n.changes_exports)).summarizeChanges(workspace, status);
}
async function readPair(context, checkout, pair, status, state) {
	const { operation } = pair;
	const { stalled, failure, ranFree, fruitless, queue } = state.pairs[pair.key] ?? {};
	const facts = factsOf(status, operation);
	const unserved = operation === "build" && !facts.oneShot ? await countUnserved(context, checkout, status, state) : void 0;
	facts.unserved = unserved?.count ?? 0;
	const changes = await readChangeSummary(checkout, pair, status, facts);
	const freeSync = checkout.hasEngine && !(ranFree && (stalled || failure)) && changes?.freeSync;
	const ignoresChanges = !freeSync && changes?.isAgentUseless;
	if (ignoresChanges) facts.baseline = "current";
	if (ignoresChanges && operation === "build") facts.sources = fruitless?.sources ?? facts.sources;
	const hasWaitingFiles = Boolean(changes?.hasWaitingFiles || unserved?.unavailable || operation === "sync" && status.hasWaitingFindings);
	const hasOtherWork = changes !== void 0 && !ignoresChanges || (operation === "sync" ? facts.findings.count > 0 : facts.unserved > 0 || !facts.listable);
	const isolated = queue?.isolated ?? [];
	return {
		pair: {
			...pair,
			facts: {
				...facts,
				paid: operation === "verify" ? checkout.agentOperations.includes("verify") : !freeSync,
				onlyMovesBaseline: freeSync === "baseline",
				isWaitingForFiles: hasWaitingFiles && !hasOtherWork,
				hasUnisolatedFiles: facts.unserved > isolated.length || changes?.pathsToRead.some((path) => !isolated.includes(path)),
				cannotStart: checkout.canStart.includes(operation) ? void 0 : explainCannotStart(operation)
			}
		},
		unserved,
		notes: hasWaitingFiles ? createUnavailableWarnings(pair.binding, changes?.unavailable ?? await listUnavailableFiles(status)) : []
	};
}
function blockPair({ workspace }, pair, { message }) {
	const binding = pair.operation === "build" && workspace.bindings.find(({ id }) => id === pair.binding);
	const isDone = binding && isMarkedDone(workspace.root, binding);
	return {
		...pair,
		sitsOut: isDone ? { kind: "one-shot-done" } : {
			kind: "blocked",
			problem: message
		}
	};
}
function keepDigests(state, bindings) {
	const digests = { ...state.digests };
	for (const [id, status] of bindings) {
		if (status instanceof require_start.Problem) continue;
		const inUse = Object.entries(sortedByKey(status.digests));
		digests[id] = Object.fromEntries(inUse.map(([key, digest]) => [key, state.digests[id]?.[key] ?? digest]));
	}
	return digests;
}
async function readStatus(context, checkout, state) {
	const { workspace } = checkout;
	await fetchBaselines([...checkout.bindings.values()].filter((it) => !(it instanceof require_start.Problem)).map((files) => [files, knownDigests(state, files.binding.id)]));
	const bindings = new Map();
	for (const [id, files] of checkout.bindings) {
		const read = async () => readBindingStatus(workspace, require_start.orThrow(files), state, knownDigests(state, id));
		bindings.set(id, await read().catch(require_start.asProblem));
	}
	const [pairs, unserved] = [[], { ...state.unserved }];
	const notes = [...workspace.notes];
	for (const pair of listPairs(workspace)) {
		const status = bindings.get(pair.binding);
		const read = status instanceof require_start.Problem ? status : status && await readPair(context, checkout, pair, status, state).catch(require_start.asProblem);
		pairs.push(read instanceof require_start.Problem ? blockPair(checkout, pair, read) : read?.pair ?? pair);
		if (!read || read instanceof require_start.Problem) continue;
		if (read.unserved) unserved[pair.binding] = read.unserved;
		notes.push(...read.notes);
	}
	const health = { ...state.health };
	for (const [id, status] of bindings) {
		const counted = status instanceof require_start.Problem ? status : await countHealth(context, checkout, status, health[id]).catch(require_start.asProblem);
		setEntry(health, id, counted instanceof require_start.Problem ? void 0 : counted);
		if (status instanceof require_start.Problem) continue;
		notes.push(...status.notes);
		if (counted instanceof require_start.Problem) notes.push(require_start.toNote("warning", `${id} has no health to show. ${counted.message}`));
	}
	return {
		checkout,
		bindings,
		pairs,
		health,
		notes,
		state: {
			...state,
			unserved,
			health,
			digests: keepDigests(state, bindings)
		}
	};
}
// src/loop/view.ts
async function checkOutView(context) {
	await (0, node_timers_promises.setImmediate)();
	return {
		...await context.publisher.syncWithRemote(context),
		checkout: await readCheckout(context, listAgentOperations(context))
	};
}
async function readViewStatus(context, view, stored) {
	const { work, checkout, pullRequestUrl } = view;
	const status = await readStatus(context, checkout, enterView(await pruneDeletedBindings(checkout.workspace, stored, context.clock.now()), work));
	let { state } = status;
	if (work?.kind === "closed") {
		const closed = state.closedPull?.number === work.pull ? state.closedPull : await view.readClosedPull?.();
		if (closed) state = noteRejection(state, status.pairs, closed, context.clock.now());
	}
	const pairs = status.pairs.map((pair) => deferFreeRun(restAfterRejection(pair, state, work, checkout.policy), state, work));
	return {
		...status,
		state,
		pairs,
		pullRequestUrl,
		notes: [...view.notes, ...status.notes]
	};
}
// src/loop/claim.ts
const ACTIVE_BINDING_FILE = `${CACHE_FOLDER}/projection/active-binding.json`;
async function prepareRun(context, status, pair, run, engine) {
	const { checkout, state } = status;
	const { workspace } = checkout;
	const binding = status.bindings.get(pair.binding);
	const { prepareTask } = await Promise.resolve().then(() => require("./task.js"));
	await (await Promise.resolve().then(() => require("./checkout-secrets.js")).then((n) => n.checkout_secrets_exports)).loadSecrets([context.root, ...checkout.sources.repositoryRoots]);
	const anchors = engine && await correctTreeStates(workspace, run.mem, await engine.readAnchorStates(run.mem));
	const task = await prepareTask(context, {
		checkout,
		status: binding,
		state,
		run,
		engine,
		anchors
	});
	if (task.env) writeFileAtomically((0, node_path.join)(context.root, ACTIVE_BINDING_FILE), JSON.stringify({ binding: run.binding }));
	const synced = binding.synced instanceof require_start.Problem ? [] : binding.synced;
	const ownBaselines = {};
	for (const source of binding.sources.filter((it) => it.ownBaseline)) ownBaselines[digestKey(source)] = await source.now();
	return {
		binding: binding.binding,
		mounts: workspace.mounts,
		repositories: checkout.sources.repositoryRoots,
		fingerprints: listSecretFingerprints(),
		before: {
			facts: pair.facts,
			openWork: (await measureOpenWork(workspace, binding, anchors)).openWork,
			baselines: binding.mem.baselines,
			behind: synced.flatMap((it) => it.status === "current" ? [] : baselineKey(run.binding, it.source.name, "synced")),
			advances: binding.advances,
			digests: binding.digests,
			ownBaselines
		},
		...task,
		notes: [...task.planned?.notes ?? [], ...await engine?.checkVersion() ?? []]
	};
}
async function chooseAndPrepare(context, status, alreadyRan) {
	const { clock, store, options, host } = context;
	const { checkout } = status;
	const job = readJob(context).id;
	const policy = {
		...checkout.policy,
		alreadyRan
	};
	const { selected: pair, ...selection } = selectNextDueOperation(status.pairs, status.state, policy, {
		job,
		now: clock.now()
	});
	if (!pair) return {
		...selection,
		status,
		purpose: "idle"
	};
	const skipPairs = (sitsOut, applies) => {
		const pairs = status.pairs.map((it) => applies(it) ? {
			...it,
			facts: void 0,
			sitsOut
		} : it);
		return chooseAndPrepare(context, {
			...status,
			pairs
		}, alreadyRan);
	};
	host.log.say(`${pair.key} is next.`);
	const binding = status.bindings.get(pair.binding);
	const isMcpOnly = !host.isRunner && !(pair.facts.paid && options.scripts[pair.operation]);
	const boundary = {
		...drawBoundary(checkout.workspace, binding.binding),
		isMcpOnly
	};
	if (!await context.publisher.confirmMem(context, checkout, binding, boundary)) return skipPairs({ kind: "stale-checkout" }, ({ facts }) => facts?.mem.name === boundary.mem);
	watchForCancel();
	store.checkOut(selection.state);
	if (pair.facts.paid) await context.agents[pair.operation]?.prepare?.(context);
	const engine = await openEngine(context, checkout.sources.repositoryRoots, pair.facts.paid);
	const startRun = (id) => newRun(id, pair, {
		job,
		now: clock.now()
	}, options);
	const id = (0, node_crypto.randomUUID)();
	const prepared = await prepareRun(context, {
		...status,
		state: selection.state
	}, pair, startRun(id), engine).catch(require_start.asProblem);
	if (wasCancelled()) throw new require_start.Problem("Cancelled before anything was started.");
	if (prepared instanceof require_start.Problem) return skipPairs({
		kind: "blocked",
		problem: prepared.message
	}, (it) => it === pair);
	const run = {
		...startRun(id),
		view: viewOf(selection.state)
	};
	const state = addClaim(selection.state, run);
	return {
		...selection,
		status,
		state,
		purpose: "claim",
		claim: {
			...prepared,
			run,
			state,
			boundary
		}
	};
}
async function claimNext(context, alreadyRan) {
	const { store, host } = context;
	host.log.startPhase("Choose the next pair");
	const reading = checkOutView(context);
	const updating = store.update(async (state) => chooseAndPrepare(context, await readViewStatus(context, await reading, state), alreadyRan));
	await Promise.allSettled([reading, updating]);
	const { change, saved, state } = await updating;
	const { status, reasons, claim } = change;
	if (claim && saved) return {
		status,
		state,
		reasons,
		claim
	};
	store.checkOut(state);
	return {
		status,
		state,
		reasons: claim ? new Map([...reasons, [claim.run.key, { kind: "contended" }]]) : reasons
	};
}
// src/schedule/backlog.ts
const countUncovered = ({ files, covered, excluded }) => files - covered - excluded;
const hasSyncWork = ({ pending, staleAnchors = 0 }) => pending + staleAnchors > 0;
const shrankSyncWork = (before, after) => after.pending < before.pending || (after.staleAnchors ?? 0) < (before.staleAnchors ?? 0);
const shrankOpenWork = (before, after) => shrankSyncWork(before, after) || countUncovered(after) < countUncovered(before);
// src/schedule/file-queue.ts
const MAX_QUEUE_LENGTH = 1e3;
const EMPTY_QUEUE = {
	order: [],
	given: [],
	retries: [],
	isolated: []
};
function refreshQueue(openPaths, queue = EMPTY_QUEUE) {
	const open = new Set(openPaths);
	const given = new Set(queue.given);
	const filterOpen = (paths) => paths.filter((path) => open.has(path));
	const notGiven = [...queue.order, ...openPaths].filter((path) => !given.has(path));
	return {
		order: filterOpen([...new Set([...notGiven, ...given])]),
		given: [],
		retries: queue.retries.map(filterOpen).filter((batch) => batch.length > 0),
		isolated: filterOpen(queue.isolated)
	};
}
function selectQueuedFiles({ order, retries, isolated }) {
	if (retries[0]) return {
		paths: retries[0],
		isRetry: true
	};
	if (order[0] !== void 0 && isolated.includes(order[0])) return {
		paths: [order[0]],
		isRetry: true
	};
	return {
		paths: order.filter((path) => !isolated.includes(path)),
		isRetry: false
	};
}
function markGiven(queue, given) {
	return {
		...queue,
		order: queue.order.slice(0, MAX_QUEUE_LENGTH),
		given
	};
}
function applyRunToQueue(queue, outcome) {
	if (outcome === "interrupted") return {
		...queue,
		given: []
	};
	const { order, given } = queue;
	const omitGiven = (paths) => paths.filter((path) => !given.includes(path));
	const retries = queue.retries.map(omitGiven).filter((batch) => batch.length > 0);
	const isolated = omitGiven(queue.isolated);
	if (outcome === "finished") return {
		order,
		given,
		retries,
		isolated
	};
	if (given.length <= 1) {
		const isRepeatedFailure = isolated.length < queue.isolated.length;
		return {
			order,
			given,
			retries,
			isolated: [...isolated, ...given],
			isRepeatedFailure
		};
	}
	const middle = Math.ceil(given.length / 2);
	return {
		order,
		given,
		retries: [
			...retries,
			given.slice(0, middle),
			given.slice(middle)
		],
		isolated
	};
}
// src/schedule/results.ts
function outcomeOf$1({ run, failure, progress }) {
	if (failure !== void 0) return "failed";
	if (run.operation === "verify") return "verified";
	return progress ? "progress" : "no-progress";
}
const shrank = ({ openWork }) => openWork !== void 0 && shrankOpenWork(openWork.before, openWork.after);
function achievedSomething(result) {
	const { run, failure, progress, before, after } = result;
	if (run.operation === "verify") return failure === void 0;
	if (shrank(result)) return true;
	const setBaseline = before.baseline === "missing" && after.baseline !== "missing";
	return failure === void 0 && progress && (run.operation === "build" || setBaseline);
}
function hasStalled({ run, openWork, hadUncovered, progress }) {
	if (run.operation === "build") return hadUncovered === true && !progress;
	return openWork !== void 0 && hasSyncWork(openWork.after) && !shrankSyncWork(openWork.before, openWork.after);
}
function rememberVerify(draft, { run, before, after, bindingHash }) {
	const content = contentOf(draft, before.mem);
	const previous = draft.pairs[run.key]?.measured;
	const rewrites = new Set([...previous?.content === content ? previous.rewrites : [], after.mem.content]);
	rewrites.delete(content);
	remember(draft, run.key, { measured: {
		sources: before.sources,
		content,
		declaration: before.declaration,
		rewrites: [...rewrites].slice(-4),
		afterSync: draft.pairs[pairKey(run.binding, "sync")]?.changedMemIn,
		bindingHash
	} });
}
function countStreaks(draft, result) {
	const { run, before, after } = result;
	const { key, operation, declaration } = run;
	const earlier = hasNewInputs(draft, key, operation, before) ? 0 : draft.pairs[key]?.fruitless?.count ?? 0;
	const stalls = (findStreak(draft, "stalled", key, declaration)?.count ?? 0) + 1;
	const last = draft.pairs[key]?.fruitless;
	const countOnProgress = operation === "build" && !run.paid && last?.declaration === declaration ? last.count : 0;
	remember(draft, key, {
		fruitless: {
			count: achievedSomething(result) ? countOnProgress : earlier + 1,
			...inputsOf(draft, after)
		},
		stalled: hasStalled(result) ? {
			count: stalls,
			declaration
		} : void 0
	});
}
function refundBackoff(draft, key) {
	const entry = draft.backoff[key];
	if (entry?.skip_remaining) draft.backoff[key] = {
		...entry,
		skip_remaining: 0,
		skip_level: Math.max(entry.skip_level - 1, 0)
	};
}
function applyResult(state, result) {
	const { before, after, failure, hold, stoppedBy } = result;
	const run = stoppedBy === "provider" && result.run.usage?.usd === 0 ? {
		...result.run,
		paid: false
	} : result.run;
	const claim = state.runs.find(({ id }) => id === run.id);
	const recorded = claim?.outcome ?? "running";
	if (recorded !== "running" && recorded !== "expired") return state;
	const draft = draftOf(state);
	putRun(draft, {
		...run,
		outcome: outcomeOf$1(result)
	});
	const { staleAnchors: _, ...health } = result.openWork?.after ?? {};
	addToHistory(draft, run, result.openWork && health, recorded === "expired" ? claim : void 0);
	Object.assign(draft.files, result.files);
	if (hold) placeHold(draft, run, before.mem, hold.wrote, hold.until);
	const ranFree = run.operation !== "verify" && !result.run.paid;
	remember(draft, run.key, {
		...result.memory,
		ranFree: ranFree || void 0
	});
	if (run.operation === "sync" && before.mem.content !== after.mem.content) remember(draft, run.key, { changedMemIn: run.id });
	const achieved = achievedSomething(result);
	const hasFailed = failure !== void 0 && !achieved;
	if (result.queue) {
		const failureKind = stoppedBy === "provider" || !run.paid ? "interrupted" : "failed";
		remember(draft, run.key, { queue: applyRunToQueue(result.queue, hasFailed ? failureKind : "finished") });
	}
	if (hasFailed) {
		if (stoppedBy === "provider") refundBackoff(draft, run.key);
		else if (recorded !== "expired") countFailure(draft, run, failure);
		return draft;
	}
	remember(draft, run.key, { failure: void 0 });
	if (before.oneShot && failure === void 0 && !stoppedBy) draft.ranOnce[run.binding] = true;
	if (run.operation === "verify") rememberVerify(draft, result);
	else countStreaks(draft, result);
	if (achieved) resetBackoff(draft, run.key);
	else remember(draft, run.key, { content: contentOf(draft, after.mem) });
	return draft;
}
// src/loop/record.ts
function endRun({ clock }, { run, before, planned }, { usage }, causes) {
	const failure = maskSecrets(causes.filter(Boolean).join(" ")) || void 0;
	return {
		run: {
			...run,
			endedAt: clock.now(),
			usage
		},
		failure,
		before: before.facts,
		after: before.facts,
		progress: false,
		queue: planned?.queue
	};
}
function toResult(context, claim, outcome, verdict, delivery) {
	const ended = endRun(context, claim, outcome, verdict.accepted ? [verdict.failure, delivery.failure] : [outcome.failure, verdict.cause]);
	const run = {
		...ended.run,
		delivery: delivery.to,
		view: delivery.view ?? claim.run.view
	};
	if (!verdict.accepted || delivery.failure) return {
		...ended,
		run
	};
	const { progress } = verdict.result;
	const { holdHours } = context.options;
	const until = holdHours > 0 ? run.endedAt + Math.ceil(holdHours * HOUR) : 0;
	return {
		...ended,
		...verdict.result,
		run,
		failure: outcome.stoppedBy === "limit" && progress ? void 0 : ended.failure,
		stoppedBy: outcome.stoppedBy,
		hold: progress && delivery.wrote ? {
			wrote: delivery.wrote,
			until
		} : void 0,
		hadUncovered: claim.planned?.hasUncovered
	};
}
function addToJob(job, { run, hold }, { work, changed }, { head }) {
	const start = work.checkpoint.workTrees[0]?.git?.commit ?? "";
	const paths = work.own.flatMap(({ place, path }) => "branch" in place ? [] : path);
	return {
		changedMems: sortedUnique([...job.changedMems, ...changed && run.delivery ? [run.mem] : []]),
		paths: sortedUnique([...job.paths, ...paths]),
		held: {
			...job.held,
			...hold && run.delivery === "checkout" && { [run.mem]: hold.wrote }
		},
		sourceCommits: {
			...job.sourceCommits,
			...head && { [head]: job.sourceCommits[start] ?? start }
		}
	};
}
async function saveResult(context, result) {
	context.host.log.startPhase("Save the result");
	const { state } = await context.store.update((state) => ({
		state: applyResult(switchView(state, result.run.view ?? "base"), result),
		purpose: "result"
	}));
	updateJob(context, { unsaved: void 0 });
	return state;
}
async function record$1(context, result, changes) {
	updateJob(context, {
		...changes,
		started: void 0,
		unsaved: result
	});
	return {
		result,
		notes: [],
		saved: await saveResult(context, result).catch(require_start.asProblem)
	};
}
async function recordRun(context, claim, outcome, verdict, delivery, strayNotes) {
	const result = toResult(context, claim, outcome, verdict, delivery);
	const accepted = verdict.accepted ? verdict : void 0;
	const reachedLimit = outcome.failure && !result.failure ? require_start.toNote("notice", `${claim.run.key} made progress. ${maskSecrets(outcome.failure)}`) : [];
	return {
		...await record$1(context, result, accepted ? addToJob(readJob(context), result, accepted, delivery) : {}),
		notes: [
			strayNotes,
			accepted?.notes ?? [],
			delivery.notes,
			outcome.notes ?? [],
			reachedLimit
		].flat(),
		receipt: accepted?.changed ? accepted.receipt : void 0,
		pullRequestUrl: delivery.pullRequestUrl
	};
}
function recordFault(context, claim, { message }, outcome) {
	if (!outcome) return record$1(context, endRun(context, {
		...claim,
		run: {
			...claim.run,
			paid: false,
			reservedUsd: void 0
		}
	}, {}, [`No checkpoint could be taken: ${message}`]), {});
	return record$1(context, endRun(context, claim, outcome, [outcome.failure, `What the run left cannot be judged or undone: ${message}`]), {
		changedMems: [],
		paths: []
	});
}
// src/loop/pass.ts
async function makePass(context, alreadyRan) {
	const decision = await claimNext(context, alreadyRan);
	const { claim } = decision;
	if (!claim) return decision;
	context.host.log.startPhase("Take a checkpoint");
	const checkpoint = await takeCheckpoint(context, claim).catch(require_start.asProblem);
	if (checkpoint instanceof require_start.Problem) return {
		...decision,
		recorded: await recordFault(context, claim, checkpoint)
	};
	noteStartedRun(context, claim, checkpoint, decision.reasons);
	const outcome = await runAgent(context, claim);
	return {
		...decision,
		recorded: outcome && await finishRun(context, claim, checkpoint, outcome)
	};
}
async function runAgent(context, claim) {
	const { run, env, repositories, ticket } = claim;
	const { host, root, options } = context;
	const agent = context.agents[run.operation];
	if (run.paid && (!agent || options.mode === "select" && run.operation !== "verify")) {
		for (const [name, value] of Object.entries(gitEnvironment(repositories))) host.exportVariable?.(name, value);
		return;
	}
	host.log.startPhase(`Run ${run.key}`);
	if (run.paid && agent) {
		const committer = host.isRunner ? void 0 : { GIT_COMMITTER_NAME: COMMAND_COMMITTER };
		const launch = {
			cwd: root,
			env: {
				...environmentFor(context, repositories),
				...env,
				...committer
			},
			log: host.log
		};
		const { binding, mounts } = claim;
		return agent.run({
			...launch,
			timeoutMinutes: options.timeoutMinutes,
			binding,
			mounts,
			repositories
		});
	}
	if (ticket) return (await Promise.resolve().then(() => require("./finalize.js"))).syncWithoutAgent(context, ticket);
	const done = await (await openEngine(context, repositories))?.verify(run.binding).catch(require_start.asProblem);
	return { failure: done instanceof require_start.Problem ? done.message : void 0 };
}
async function finishRun(context, claim, checkpoint, outcome) {
	const { log } = context.host;
	const [{ closeTask }, { gate, rejectWork }] = await Promise.all([Promise.resolve().then(() => require("./finalize.js")), Promise.resolve().then(() => require("./validate.js"))]);
	try {
		log.startPhase("Check the work");
		await (await Promise.resolve().then(() => require("./checkout-secrets.js")).then((n) => n.checkout_secrets_exports)).loadSecrets([context.root, ...claim.repositories], claim.fingerprints);
		await registerSecrets([
			outcome.message ?? "",
			outcome.failure ?? "",
			outcome.denial ?? ""
		]);
		const outage = await closeTask(context, claim);
		let work = await collectWork(context.root, claim.boundary, await refreshCheckpoint(checkpoint));
		const { maskWork } = await Promise.resolve().then(() => require("./mask-diff.js"));
		if (await maskWork(work)) work = await collectWork(context.root, claim.boundary, work.checkpoint);
		log.say(`Files changed: ${work.own.length} in the mem, ${work.strays.length} outside it.`);
		const strays = await putBackStrays(context, work);
		const verdict = outage ? rejectWork(outage) : await gate(context, claim, outcome, work, strays.left, readJob(context).sourceCommits);
		log.say(verdict.accepted ? "The gate accepted the work." : verdict.cause);
		return await recordRun(context, claim, outcome, verdict, verdict.accepted ? await context.publisher.publish(context, claim, verdict, readJob(context).paths) : {
			to: "rolled-back",
			notes: await rollBack(context, claim.boundary, work)
		}, strays.notes);
	} catch (error) {
		return recordFault(context, claim, require_start.asProblem(error), outcome);
	}
}
// src/schedule/forecast.ts
const afterBatch = ({ facts, ...pair }) => ({
	...pair,
	facts: {
		...facts,
		unserved: Math.max(facts.unserved - facts.batchSize, 0)
	}
});
function forecast(from, start, policy, at, passes) {
	let [pairs, state] = [from, start];
	return Array.from({ length: passes }, (_, pass) => {
		const moment = {
			...at,
			now: at.now + pass
		};
		const selection = selectNextDueOperation(pairs, state, policy, moment);
		state = selection.state;
		const pair = selection.selected;
		if (!pair) return null;
		const run = {
			...newRun(`forecast ${pass}`, pair, moment, {
				...policy,
				timeoutMinutes: 0
			}),
			endedAt: moment.now
		};
		state = applyResult(state, {
			run,
			before: pair.facts,
			after: pair.facts,
			progress: false
		});
		pairs = pairs.map((it) => it === pair ? afterBatch(pair) : it);
		return pair.key;
	});
}
// src/loop/diagnostics.ts
const WANTING = [
	"selected",
	"queued",
	"failure-wait",
	"backing-off",
	"resting",
	"daily-cap"
];
const SYNC_ADVICE = "Read the agent's last output: a sync must end with \"memstead-loop accept\".";
const RETRY_ADVICE = "Fix the cause, then use force to run it without waiting.";
function describeTrouble(key, { kind, runs, cause }) {
	if (kind === "failing") return require_start.toNote("error", `${key} is stuck: it failed ${runs} times in a row. ${cause ?? ""} ${RETRY_ADVICE}`);
	if (kind === "stalled") {
		const what = `it has changes or findings pending, and ${runs} syncs in a row did not reduce them`;
		return require_start.toNote("error", `${key} is stuck: ${what}. ${SYNC_ADVICE} ${RETRY_ADVICE}`);
	}
	return require_start.toNote("warning", `${key} was handed uncovered files ${runs} times in a row, and wrote nothing. Read the agent's last output. If the files need no entity, exclude them with: memstead projection exclude`);
}
function findTroubleNote({ state }, pair, { kind }) {
	const { key, operation } = pair;
	const trouble = WANTING.includes(kind) ? findTrouble(state, pair) : void 0;
	if (trouble) return describeTrouble(key, trouble);
	if (operation === "sync" && (kind === "resting" || kind === "backing-off")) return require_start.toNote("warning", `${key} has changes or findings pending, and its last run achieved nothing. ${SYNC_ADVICE}`);
}
function findIsolatedFiles({ state }, { key }, { kind }) {
	const { isolated = [], isRepeatedFailure } = state.pairs[key]?.queue ?? {};
	if (!isRepeatedFailure || !WANTING.includes(kind)) return void 0;
	return require_start.toNote("warning", `${key} failed on ${listSome(isolated)}. Each is retried alone. If the file is the cause, fix it, or exclude it with: memstead projection exclude`);
}
function findMissingBaseline({ checkout }, pair, { kind }) {
	const { key, facts } = pair;
	if (kind !== "resting" || facts.baseline !== "missing") return void 0;
	const command = fixFor({ kind: "no-baseline" }, checkout.workspace.bindings.find(({ id }) => id === pair.binding));
	return require_start.toNote("warning", `${key} has no baseline to compare its sources with, so it cannot tell which files changed. Set one with this command, and commit.`, command);
}
function findNothingToLoop({ checkout, pairs }, reasons, asked) {
	if ([...reasons.values()].some(({ kind }) => kind !== "filtered" && kind !== "not-looping")) return [];
	const { filter } = checkout.policy;
	const onlyVerify = filter !== asked ? " With no agent or command set, only verify runs." : "";
	const manual = pairs.find(({ key }) => reasons.get(key)?.kind === "not-looping");
	const message = `Nothing to loop: no ${filter === "any" ? "operation" : filter} has "trigger": "loop".${onlyVerify} ${manual ? "Set \"trigger\": \"loop\" in the binding." : "Add a binding with: memstead projection init"}`;
	const binding = checkout.workspace.bindings.find(({ id }) => id === manual?.binding);
	return [require_start.toNote("error", message, fixFor({
		kind: "not-looping",
		trigger: "manual"
	}, binding))];
}
function raiseAlarms(status, reasons, asked, step) {
	const blocked = status.pairs.flatMap(({ key, binding }) => {
		const reason = reasons.get(key);
		return reason?.kind === "blocked" ? require_start.toNote("error", `${binding} is blocked. ${reason.problem}`) : [];
	});
	const ofPairs = status.pairs.filter(isReady).flatMap((pair) => {
		const reason = reasons.get(pair.key);
		return reason ? [
			findTroubleNote,
			findIsolatedFiles,
			findMissingBaseline
		].flatMap((find) => find(status, pair, reason) ?? []) : [];
	});
	const nothingToLoop = step.started ? [] : findNothingToLoop(status, reasons, asked);
	const isStuck = ofPairs.some(({ level }) => level === "error");
	return {
		notes: [
			...blocked,
			...ofPairs,
			...nothingToLoop
		],
		failed: !step.started && blocked.length + nothingToLoop.length > 0 || isStuck && !step.achieved
	};
}
// src/loop/report.ts
const FORECAST_PASSES = 12;
const toRunLine = (run) => ({
	pair: run.key,
	binding: run.binding,
	operation: run.operation,
	outcome: run.outcome,
	startedAt: new Date(run.startedAt).toISOString(),
	seconds: run.endedAt === void 0 ? void 0 : (run.endedAt - run.startedAt) / 1e3,
	usage: run.usage,
	chargedUsd: chargeOf(run)
});
function nameBranch({ host, ...place }, mems) {
	return `memstead-loop/${mems.join("-").replace(/[^\w-]+/g, "-").slice(0, 60)}-${digestOf([host.nameLine(place), ...mems].join("\0")).slice(0, 6)}`;
}
function listHealth({ bindings, state, health: counted }, job, now) {
	return [...bindings].flatMap(([binding, status]) => {
		const { health } = counted[binding] ?? {};
		if (!health || status instanceof require_start.Problem) return [];
		const lacksBaseline = statusesFor(status, "sync").some((it) => it.status === "missing");
		const { trend, ...spent } = readHistory(state, binding, now);
		const stale = health.stale ?? null;
		const isHeld = findBlockingHold(state, {
			...status.memFacts,
			showsWorkOf: status.showsWorkOf
		}, job);
		return {
			binding,
			...health,
			stale,
			lacksBaseline,
			...spent,
			trend: isHeld ? [] : [...trend, percentCovered(health)]
		};
	});
}
function describeWorkspace(status, reasons, job, now) {
	const { checkout, bindings, pairs, state } = status;
	const { policy, workspace } = checkout;
	const declared = new Map(workspace.bindings.map((binding) => [binding.id, binding]));
	const today = paidRunsToday(state, now);
	return {
		health: listHealth(status, job, now),
		pairs: pairs.toSorted((a, b) => compareText(a.key, b.key)).flatMap(({ key, binding, operation }) => {
			const reason = reasons.get(key);
			if (!reason) return [];
			const command = fixFor(reason, declared.get(binding));
			return {
				pair: key,
				binding,
				operation,
				reason: reason.kind,
				detail: explain(reason),
				command
			};
		}),
		forecast: forecast(pairs, state, {
			...policy,
			force: false
		}, {
			job,
			now
		}, FORECAST_PASSES),
		rotations: workspace.bindings.flatMap(({ id }) => Object.entries(rotationsIn(state.files[id], id).rotations).map(([name, { rotation, cursor, order }]) => ({
			binding: id,
			name,
			rotation,
			served: Math.min(cursor, order.length),
			total: order.length
		}))),
		findings: [...bindings].flatMap(([binding, it]) => it instanceof require_start.Problem || it.findings.length === 0 ? [] : {
			binding,
			count: it.findings.length
		}),
		recent: state.runs.slice(-10).reverse().map(toRunLine),
		today: {
			paidRuns: today.length,
			cap: policy.maxRunsPerDay,
			chargedUsd: sumCharges(today),
			assumedUsd: sumCharges(today.filter(hasUnknownCost)),
			capUsd: policy.maxUsdPerDay
		}
	};
}
function notesOf({ result, saved, notes }) {
	return [...[result.failure && `${result.run.key} failed. ${result.failure}`, saved instanceof require_start.Problem && saved.message].flatMap((it) => it ? require_start.toNote("error", it) : []), ...notes];
}
function buildLoopReport(context, values) {
	const { options, store, clock } = context;
	const { job, runs, claim, next, status, reasons, fault } = values;
	const last = runs.at(-1);
	const selected = next ?? (job.started && claim?.run);
	const pair = selected ?? last?.result.run;
	const achieved = selected !== void 0 || runs.some(({ result }) => achievedSomething(result));
	const alarms = status && reasons && raiseAlarms(status, reasons, options.operation, {
		started: pair !== void 0,
		achieved
	});
	const hasError = !selected && [...values.notes, ...runs.flatMap(({ notes }) => notes)].some(({ level }) => level === "error");
	const failed = fault !== void 0 || alarms?.failed || last?.saved instanceof require_start.Problem || hasError;
	const isCue = selected && !(options.dryRun && options.mode === "select");
	const ended = runs.map(({ result }) => result.run);
	const { place, notes: stateNotes } = store.describe();
	return {
		...emptyLoopReport(),
		result: failed ? "failed" : isCue ? "selected" : last ? outcomeOf$1(last.result) : "idle",
		dryRun: options.dryRun,
		changed: job.changedMems.length > 0,
		paths: job.changedMems.length > 0 ? job.paths : [],
		binding: pair?.binding,
		operation: pair?.operation,
		branch: job.changedMems.length > 0 && options.publish === "none" ? nameBranch(context, job.changedMems) : void 0,
		pullRequestUrl: runs.findLast((it) => it.pullRequestUrl)?.pullRequestUrl ?? values.pullRequestUrl,
		briefFile: claim?.env?.MEMSTEAD_BRIEF_FILE,
		taskFile: claim?.env?.MEMSTEAD_TASK_FILE,
		costUsd: ended.some(hasUnknownCost) ? void 0 : sumCharges(ended),
		notes: uniqueNotes([
			...fault ? [require_start.toNote("error", fault)] : [],
			...stateNotes,
			...values.notes,
			...runs.flatMap(notesOf),
			...alarms?.notes ?? []
		]),
		runs: runs.map(({ result, receipt, saved }) => ({
			...toRunLine({
				...result.run,
				outcome: outcomeOf$1(result)
			}),
			failure: result.failure,
			delivery: result.run.delivery,
			saved: !(saved instanceof require_start.Problem),
			receipt
		})),
		...status && reasons && describeWorkspace(status, reasons, job.id, clock.now()),
		state: place
	};
}
async function readStatusAfter(context, { saved }) {
	if (saved instanceof require_start.Problem) return void 0;
	context.store.checkOut(saved);
	const status = await readCheckout(context, listAgentOperations(context)).then((checkout) => readStatus(context, checkout, saved)).catch(require_start.asProblem);
	return status instanceof require_start.Problem ? void 0 : status;
}
// src/commands/record.ts
const outcomeOf = ({ options: { outcome } }) => outcome === "success" ? {} : { failure: `The work's outcome was "${outcome}".` };
async function readOutcome(step) {
	const { usageFile } = step.options;
	if (!usageFile) return outcomeOf(step);
	return (await Promise.resolve().then(() => require("./usage-file.js"))).readUsageFile(usageFile, "usage-file", outcomeOf(step).failure);
}
function reopenContext(step, { started, branch }, toContext = openContext) {
	const { token, publish } = step.options;
	const claimed = started?.options ?? step.options;
	return toContext({
		...step,
		branch,
		options: {
			...claimed,
			token,
			publish: publish === "none" ? claimed.publish : publish
		}
	});
}
async function record(step) {
	const job = readLatestJob(step);
	if (!job) throw new require_start.Problem("mode is \"record\", and no step of this job ran \"mode: select\" on this workspace. Add one before.");
	const context = reopenContext(step, job);
	if (!job.started || step.options.dryRun) return buildLoopReport(context, {
		job,
		runs: [],
		notes: []
	});
	if (job.started.hadToken && !step.options.token && context.options.publish !== "none") throw new require_start.Problem("Give the record step the select step's github-token too. This time, the post step publishes the work.");
	const recorded = await finishRun(context, job.started.claim, job.started.checkpoint, await readOutcome(step));
	const status = await readStatusAfter(context, recorded);
	return buildLoopReport(context, {
		job: readJob(context),
		runs: [recorded],
		status,
		reasons: job.started.reasons,
		notes: []
	});
}
async function abandonUnpushedWork(context) {
	const { id, held } = readJob(context);
	const mems = [];
	for (const [mem, wrote] of Object.entries(held)) if (!await wasPushed(context.root, wrote).catch(() => false)) mems.push(mem);
	if (mems.length > 0) await context.store.update((state) => ({
		state: abandonHolds(state, id, mems),
		purpose: "result"
	}));
	updateJob(context, { held: {} });
	const message = `The job ended badly, so its work on ${mems.join(", ")} is done again unless it has landed.`;
	return mems.length > 0 ? [require_start.toNote("notice", message)] : [];
}
async function settle(step, toContext = openContext) {
	const job = readJob(step);
	const { failure } = outcomeOf(step);
	const { started, unsaved, held } = job;
	if (step.options.mode === "record" || !(started || unsaved || failure && Object.keys(held).length > 0)) return emptyLoopReport();
	const context = reopenContext(step, job, toContext);
	const notes = [];
	if (unsaved) await saveResult(context, unsaved);
	if (started) {
		const { key } = started.claim.run;
		const wasSelected = started.options.mode === "select";
		const ended = failure ?? (wasSelected ? void 0 : "Its step ended before it could report.");
		const recorded = await finishRun(context, started.claim, started.checkpoint, { failure: ended });
		require_start.orThrow(recorded.saved);
		notes.push(...recorded.notes);
		if (!ended) notes.push(require_start.toNote("warning", `No "mode: record" step followed ${key}, so its work was not checked in time. Add one.`));
		if (!ended && recorded.result.failure) notes.push(require_start.toNote("error", `${key} failed. ${recorded.result.failure}`));
	}
	const settled = unsaved?.run ?? started?.claim.run;
	if (settled) notes.push(require_start.toNote("notice", `Saved the result: ${settled.key}.`));
	if (failure) notes.push(...await abandonUnpushedWork(context));
	return {
		...emptyLoopReport(),
		notes,
		result: notes.some(({ level }) => level === "error") ? "failed" : "idle"
	};
}
// src/commands/run.ts
const mayGoOn = ({ recorded }) => recorded && recorded.result.failure === void 0 && !(recorded.saved instanceof require_start.Problem) && !wasCancelled();
async function makePasses(context) {
	const { mode, maxRuns } = context.options;
	const passes = [];
	try {
		do
			passes.push(await makePass(context, passes.flatMap(({ claim }) => claim?.run.key ?? [])));
		while (mode !== "select" && passes.length < maxRuns && mayGoOn(passes.at(-1)));
		return { passes };
	} catch (error) {
		return {
			passes,
			fault: require_start.describeFault(error)
		};
	}
}
async function cleanUpCheckout(context) {
	const error = await context.publisher.cleanUp?.(context).catch(require_start.describeFault);
	const message = `Published files could not be taken out of the checkout, so "git status" may list them. ${error}`;
	return error ? [require_start.toNote("warning", message)] : [];
}
async function run(context) {
	const { started, unsaved } = updateJob(context, {});
	const pending = started?.claim.run ?? unsaved?.run;
	if (pending) throw new require_start.Problem(`${pending.key} has not been recorded yet. Put a "mode: record" step before this.`);
	const { passes, fault } = await makePasses(context);
	const last = passes.at(-1);
	const status = last?.recorded ? await readStatusAfter(context, last.recorded) : last && {
		...last.status,
		state: last.state
	};
	return buildLoopReport(context, {
		job: readJob(context),
		runs: passes.flatMap(({ recorded }) => recorded ?? []),
		claim: passes.findLast(({ claim }) => claim)?.claim,
		status,
		reasons: last?.reasons,
		pullRequestUrl: last?.status.pullRequestUrl,
		notes: passes.flatMap(({ status, claim }) => [...status.notes, ...claim?.notes ?? []]),
		fault
	});
}
// src/commands/recover.ts
async function recoverJob(step, job) {
	const { started, unsaved, branch } = job;
	const publish = readPublishJob({
		...step,
		branch
	}).published ? step.options.publish : "none";
	const options = {
		...started?.options ?? step.options,
		token: step.options.token,
		publish
	};
	const context = openContext({
		...step,
		branch,
		options
	});
	const notes = listSavedPatches(step).map((patch) => require_start.toNote("notice", `A run that was killed had saved changes in ${patch}.`));
	if (unsaved) await saveResult(context, unsaved);
	const recorded = started && await finishRun(context, started.claim, started.checkpoint, { failure: "Its process was killed before the gate ran, so this call checked what it left." });
	const status = recorded && await readStatusAfter(context, recorded);
	notes.push(...await cleanUpCheckout(context));
	if (!recorded) return { notes };
	return {
		report: buildLoopReport(context, {
			job: readJob(context),
			runs: [recorded],
			status,
			reasons: started.reasons,
			notes: []
		}),
		notes
	};
}
async function recoverOrphanedJobs(step) {
	const notes = [];
	for (const directory of step.host.adoptOrphanedJobs?.(step.root) ?? []) {
		const orphanStep = {
			...step,
			host: {
				...step.host,
				jobFolder: () => directory
			}
		};
		const job = readLatestJob(orphanStep);
		const recovery = job && await recoverJob(orphanStep, job);
		(0, node_fs.rmSync)(directory, {
			recursive: true,
			force: true
		});
		notes.push(...recovery?.notes ?? []);
		if (recovery?.report) return {
			report: recovery.report,
			notes
		};
	}
	return { notes };
}
// src/commands/status.ts
async function showStatus(context) {
	const job = context.options.mode === "select" ? updateJob(context, {}) : readJob(context);
	const [state, view] = await Promise.all([context.store.load(), checkOutView(context)]);
	const status = await readViewStatus(context, view, state);
	const moment = {
		job: job.id,
		now: context.clock.now()
	};
	const { selected, reasons } = selectNextDueOperation(status.pairs, status.state, view.checkout.policy, moment);
	return buildLoopReport(context, {
		job,
		runs: [],
		next: selected,
		status,
		reasons,
		pullRequestUrl: view.pullRequestUrl,
		notes: status.notes
	});
}
// src/commands/execute.ts
async function dispatch(host, { options, base, settling }) {
	if (settling) return settle({
		host,
		options,
		clock: systemClock,
		...settling
	});
	const step = {
		host,
		options,
		clock: systemClock,
		root: findWorkspace(options.workspace)
	};
	if (base) return (await Promise.resolve().then(() => require("./check.js"))).check(step, base);
	if (options.mode === "record") return record(step);
	const context = openContext({
		...step,
		branch: await readBranch(step.root)
	});
	const recovery = options.dryRun ? { notes: [] } : await recoverOrphanedJobs(context);
	const report = recovery.report ?? await (options.dryRun ? showStatus(context) : run(context)).catch(reportFault);
	return {
		...report,
		notes: [
			...recovery.notes,
			...report.notes,
			...await cleanUpCheckout(context)
		]
	};
}
function reportFault(error, request) {
	return {
		...request?.base ? emptyCheckReport() : emptyLoopReport(),
		result: "failed",
		notes: [require_start.toNote("error", require_start.describeFault(error))]
	};
}
const execute = (host, request) => dispatch(host, request).catch((error) => reportFault(error, request)).finally(() => host.log.endPhase());
// src/util/exit.ts
function exit(code) {
	process.stdout.write("", () => process.stderr.write("", () => process.exit(code)));
}
// src/schedule/merge.ts
const precedence = (run) => run ? OUTCOMES.indexOf(run.outcome) : -1;
function mergeStates(a, b) {
	const [base, forked] = a.generation >= b.generation ? [a, b] : [b, a];
	let draft = draftOf(base);
	const known = new Map(base.runs.map((run) => [run.id, run]));
	const unread = new Map([...forked.unread, ...base.unread].map((entry) => [entry.key, entry]));
	draft.unread = [...unread.values()];
	for (const run of forked.runs) {
		if (precedence(run) <= precedence(known.get(run.id))) continue;
		const other = switchView(forked, run.view ?? "base");
		draft = draftOf(switchView(draft, run.view ?? "base"));
		putRun(draft, run);
		const later = base.runs.filter((it) => it.mem === run.mem && it.startedAt > run.startedAt && it.outcome !== "running");
		if (!later.some(({ key }) => key === run.key)) {
			setEntry(draft.pairs, run.key, other.pairs[run.key]);
			setEntry(draft.backoff, run.key, other.backoff[run.key]);
			if (run.operation === "build") setEntry(draft.ranOnce, run.binding, other.ranOnce[run.binding]);
		}
		if (!later.some(({ binding }) => binding === run.binding)) {
			setEntry(draft.files, run.binding, other.files[run.binding]);
			const date = dateOf(run.startedAt);
			const day = other.days[date]?.[run.binding];
			if (day) draft.days = {
				...draft.days,
				[date]: {
					...draft.days[date],
					[run.binding]: day
				}
			};
		}
		const isItsHold = ({ mem, job }) => mem === run.mem && job === run.job;
		draft.holds = [...draft.holds.filter((hold) => !isItsHold(hold)), ...other.holds.filter(isItsHold)];
	}
	return draft;
}
// src/state/generations.ts
const MINUTE = 6e4;
const SLOT = 10 * MINUTE;
const TOLERATED_LAG = 2 * MINUTE;
const WAIT_FOR_ENTRY = 1e4;
const UNREAD_KEPT = 60 * MINUTE;
const RESULT_ATTEMPTS = 3;
const MAX_SKIPPED_KEYS = 24;
const slotAt = (time) => Math.floor(time / SLOT);
var Generations = class {
	settings;
	known;
	readAt = 0;
	constructor(settings) {
		this.settings = settings;
		this.known = settings.lastSaved;
	}
	async load(lost) {
		const { entries, prefix, clock } = this.settings;
		this.readAt = clock.now();
		const newest = await entries.read(prefix);
		let state = newest && this.known ? mergeStates(newest, this.known) : newest ?? this.known ?? await this.settings.coldStart();
		if (lost && state.generation < lost.generation) {
			const entry = await entries.read(lost.key);
			if (entry) state = mergeStates(entry, state);
		}
		const waiting = new Map();
		const asked = new Set();
		for (let next = state.unread[0]; next; next = state.unread.find(({ key }) => !asked.has(key))) {
			asked.add(next.key);
			const entry = await entries.read(next.key);
			if (entry) state = mergeStates(entry, state);
			else if (clock.now() < next.since + UNREAD_KEPT) waiting.set(next.key, next);
		}
		this.known = {
			...state,
			unread: [...waiting.values()]
		};
		return this.known;
	}
	async update(decide) {
		const { clock } = this.settings;
		let state = await this.load();
		for (let failures = 0, skipped = 0;;) {
			const change = await decide(state);
			const { state: next, purpose } = change;
			const notSaved = {
				change,
				saved: false,
				state
			};
			if (isSameState(next, state)) return {
				change,
				saved: true,
				state
			};
			if (purpose === "claim" && this.mayHideClaim(state)) {
				state = await this.loadUntil((loaded) => !this.mayHideClaim(loaded));
				if (this.mayHideClaim(state)) return notSaved;
				continue;
			}
			if (slotAt(clock.now()) !== slotAt(this.readAt)) {
				state = await this.load();
				continue;
			}
			let taken;
			try {
				taken = await this.save(state, next);
			} catch (error) {
				if (purpose !== "result" || ++failures === RESULT_ATTEMPTS) throw error;
				await clock.sleep(1e3);
				state = await this.load();
				continue;
			}
			if (!taken) return {
				change,
				saved: true,
				state: this.known
			};
			if (purpose === "idle") return notSaved;
			const generation = state.generation + 1;
			state = await this.loadUntil((loaded) => loaded.generation >= generation, {
				key: taken,
				generation
			});
			if (state.generation >= generation) continue;
			if (purpose === "claim") return notSaved;
			if (++skipped > MAX_SKIPPED_KEYS) throw new require_start.Problem("The Actions cache did not save the state: it says that every key is taken, and shows no entry.");
			state = {
				...state,
				generation,
				unread: [...state.unread, {
					key: taken,
					since: clock.now()
				}]
			};
			this.known = state;
			const second = this.keyAt(generation, clock.now() + TOLERATED_LAG);
			if (second !== taken) await this.settings.entries.write(second, state).catch(require_start.asProblem);
		}
	}
	keyAt(generation, time) {
		return `${this.settings.prefix}${String(generation).padStart(9, "0")}-${slotAt(time)}-end`;
	}
	async save(base, next) {
		const { entries, clock } = this.settings;
		const now = clock.now();
		const state = {
			...next,
			generation: base.generation + 1
		};
		const [current, key] = [this.keyAt(state.generation, now), this.keyAt(state.generation, now + TOLERATED_LAG)];
		if (current !== key) {
			const unchanged = {
				...base,
				unread: [...base.unread, {
					key,
					since: now
				}]
			};
			if (await entries.write(current, unchanged) === "taken") return current;
		}
		if (await entries.write(key, state) === "taken") return key;
		this.known = state;
	}
	mayHideClaim({ unread }) {
		return unread.some(({ since }) => this.readAt < since + TOLERATED_LAG);
	}
	async loadUntil(suffices, lost) {
		const { clock } = this.settings;
		const deadline = clock.now() + WAIT_FOR_ENTRY;
		for (let pause = 100;; pause *= 2) {
			const state = await this.load(lost);
			if (suffices(state) || clock.now() >= deadline) return state;
			await clock.sleep(Math.min(pause, deadline - clock.now()));
		}
	}
};
// src/state/cache-store.ts
const ARCHIVED = "memstead-loop-state";
const COLD_START = "Cold start: the Actions cache holds no state for this workspace and branch. That is normal on a first run; later it means that the state was evicted, and waits, holds, findings and the daily count start afresh.";
const causeOf = ({ fault, status = 0 }) => [fault, status >= 400 && `HTTP ${status}`].filter(Boolean).join("; ") || "no cause given";
var CacheStore = class {
	place;
	clock;
	client = require_start.openCacheClient();
	archived = (0, node_path.join)(this.client.folder, ARCHIVED);
	notes = [];
	keys = {};
	onDisk;
	lastSavedFile;
	generations;
	constructor(place, clock) {
		this.place = place;
		this.clock = clock;
		const { root, prefix, jobFolder } = place;
		this.onDisk = readStateFiles(root);
		this.lastSavedFile = (0, node_path.join)(jobFolder, `${prefix}last-saved`);
		const lastSaved = (0, node_fs.existsSync)(this.lastSavedFile) ? (0, node_v8.deserialize)((0, node_fs.readFileSync)(this.lastSavedFile)) : void 0;
		this.generations = new Generations({
			prefix,
			entries: this,
			clock,
			coldStart: () => this.startCold(),
			lastSaved
		});
	}
	load() {
		return this.generations.load();
	}
	async update(decide) {
		const update = await this.generations.update(decide);
		if (update.saved && this.keys.saved) writeFileAtomically(this.lastSavedFile, (0, node_v8.serialize)(update.state));
		return update;
	}
	checkOut(state) {
		writeToWorkspace(this.place.root, state);
	}
	describe() {
		const { restored = "nothing", saved = "nothing" } = this.keys;
		return {
			place: `in the Actions cache; restored ${restored}, saved ${saved}`,
			notes: this.notes
		};
	}
	async read(key) {
		const entry = await this.restore(key);
		if (!entry) return void 0;
		if (!this.keys.saved) this.keys.restored = entry.key;
		const state = this.decode(entry.files);
		return {
			...state,
			generation: state.generation || Number(/-(\d+)-\d+-end$/.exec(entry.key)?.[1] ?? 0)
		};
	}
	async write(key, state) {
		const files = encodeState(state);
		mirrorFiles(this.archived, readStateFiles(this.archived), files);
		const reply = await this.client.send({
			call: "save",
			path: ARCHIVED,
			key
		});
		if (reply.status === 409 && !reply.fault) return "taken";
		if (reply.fault || reply.value === -1) {
			const stored = await this.restore(key).catch(() => void 0);
			if (!stored || differingPaths(stored.files, files).length > 0) throw new require_start.Problem(`The Actions cache did not save the state (${causeOf(reply)}). If this lasts, check that the job may write the cache (its event and cache-mode) and that the repository's cache budget is not used up.`);
		}
		this.keys.saved = key;
		if (!process.env.ACTIONS_CACHE_SERVICE_V2) await this.clock.sleep(1e3 - this.clock.now() % 1e3);
		return "saved";
	}
	async restore(key) {
		(0, node_fs.rmSync)(this.archived, {
			recursive: true,
			force: true
		});
		const reply = await this.client.send({
			call: "restore",
			path: ARCHIVED,
			key
		});
		if (reply.value) return {
			key: String(reply.value),
			files: readStateFiles(this.archived)
		};
		if (!reply.fault) return void 0;
		throw new require_start.Problem(`The Actions cache is unavailable (${causeOf(reply)}). The saved state is untouched, and the next run tries again. If only this workflow keeps failing, delete the newest cache entry that starts with ${key}.`);
	}
	async startCold() {
		const { prefix, eventPrefix } = this.place;
		const earlier = eventPrefix === prefix ? void 0 : await this.restore(eventPrefix);
		if (earlier && formatOf(earlier.files) === 1) return this.decode(earlier.files);
		this.notes.push(require_start.toNote("notice", COLD_START));
		return this.decode({});
	}
	decode(files) {
		const { state, notes } = decodeState({
			...this.onDisk,
			...files
		});
		this.notes.push(...notes);
		return state;
	}
};
// src/state/disk-store.ts
var DiskStore = class {
	root;
	notes;
	constructor(root, notes = []) {
		this.root = root;
		this.notes = notes;
	}
	async load() {
		return this.decode(readStateFiles(this.root));
	}
	async update(decide) {
		const { root } = this;
		const release = await lockWorkspace(root, "memstead-loop");
		try {
			const files = readStateFiles(root);
			const change = await decide(this.decode(files));
			mirrorFiles(root, files, encodeState(change.state));
			return {
				change,
				saved: true,
				state: change.state
			};
		} finally {
			await release();
		}
	}
	checkOut() {}
	describe() {
		return {
			place: `on disk, in ${CACHE_FOLDER}`,
			notes: this.notes
		};
	}
	decode(files) {
		const { state, notes } = decodeState(files);
		this.notes.push(...notes);
		return state;
	}
};
// src/util/logger.ts
var Log = class {
	stream;
	style;
	inGroup = false;
	constructor(stream, style) {
		this.stream = stream;
		this.style = style;
	}
	startPhase(title) {
		this.endPhase();
		this.inGroup = this.style === "groups";
		if (this.inGroup) this.stream.write(`::group::${plain(title).replaceAll("%", "%25")}\n`);
		else this.say(title);
	}
	endPhase() {
		if (this.inGroup) this.stream.write("::endgroup::\n");
		this.inGroup = false;
	}
	say(line) {
		if (this.style !== "quiet") this.stream.write(`${plain(maskSecrets(line))}\n`);
	}
	async withoutCommands(work) {
		if (this.style !== "groups") return work();
		const resume = (0, node_crypto.randomUUID)();
		this.stream.write(`::stop-commands::${resume}\n`);
		return work().finally(() => this.stream.write(`\n::${resume}::\n`));
	}
};
// src/action/host.ts
const POST_VARIABLE = "MEMSTEAD_LOOP_SETTLE";
const NO_CACHE = "This runner has no cache service, so the state stays on disk and is lost with the checkout.";
const { env } = process;
const neededByEarlierStep = env[POST_VARIABLE] === "true";
const scratchFolder = (0, node_path.join)(env.RUNNER_TEMP ?? (0, node_os.tmpdir)(), "memstead-loop");
const workspaceFolder = realPath(env.GITHUB_WORKSPACE ?? ".");
const actionHost = {
	isRunner: true,
	log: new Log(process.stdout, "groups"),
	stepVariables: INPUTS.map((name) => `INPUT_${name.toUpperCase()}`),
	nameLine: ({ root, branch }) => digestOf(`${relativePath(workspaceFolder, root)}\0${branch ?? env.GITHUB_REF}`),
	jobFolder: (root) => (0, node_path.join)(scratchFolder, digestOf([
		root,
		env.GITHUB_RUN_ID,
		env.GITHUB_RUN_ATTEMPT,
		env.GITHUB_JOB
	].join())),
	lastingFolder() {
		(0, node_fs.mkdirSync)(scratchFolder, { recursive: true });
		return (0, node_fs.mkdtempSync)((0, node_path.join)(scratchFolder, "files-"));
	},
	openStore({ root, branch }, clock) {
		if (!require_start.hasCache) return new DiskStore(root, [require_start.toNote("notice", NO_CACHE)]);
		const prefixOf = (branch) => `memstead-loop-${this.nameLine({
			root,
			branch
		})}-`;
		return new CacheStore({
			root,
			prefix: prefixOf(branch),
			eventPrefix: prefixOf(),
			jobFolder: this.jobFolder(root)
		}, clock);
	},
	addToPath: addPath,
	exportVariable,
	requestPostStep({ root, branch }, needed) {
		if (needed) saveState("settling", {
			root,
			branch
		});
		if (!neededByEarlierStep && needed !== (env[POST_VARIABLE] === "true")) exportVariable(POST_VARIABLE, needed);
	}
};
// src/action/request.ts
function refuseMisspeltInputs() {
	for (const variable of Object.keys(process.env).filter((name) => name.startsWith("INPUT_"))) {
		const typed = variable.slice(6).toLowerCase();
		const meant = nearest(typed, INPUTS);
		if (meant && meant !== typed) throw new require_start.Problem(`There is no input "${typed}". Did you mean "${meant}"?`);
	}
}
function baseOfEvent() {
	const { GITHUB_EVENT_PATH: path = "", GITHUB_EVENT_NAME: name, GITHUB_SHA: sha, GITHUB_REF: ref } = process.env;
	const event = (0, node_fs.existsSync)(path) ? JSON.parse((0, node_fs.readFileSync)(path, "utf8")) : {};
	if (event.merge_group) return {
		ref: event.merge_group.base_sha,
		isAncestor: true
	};
	if (event.pull_request) {
		const { base, head, state } = event.pull_request;
		const merge = name === "pull_request" ? sha : void 0;
		return {
			ref: base?.sha,
			head: head?.sha,
			merge,
			isClosed: state === "closed"
		};
	}
	const before = /[^0]/.test(event.before ?? "") ? event.before : void 0;
	const branch = event.repository?.default_branch;
	return branch && ref !== `refs/heads/${branch}` && (!before || event.forced) ? { branch } : { ref: before };
}
function readRequest(settling) {
	refuseMisspeltInputs();
	const options = parseOptions(getInput, (name) => `The input ${name}`);
	options.workspace = (0, node_path.resolve)(process.env.GITHUB_WORKSPACE ?? ".", options.workspace);
	const isReview = /^(pull_request|merge_group)/.test(process.env.GITHUB_EVENT_NAME ?? "");
	return {
		options,
		settling,
		base: !settling && (options.mode === "check" || options.mode === "auto" && isReview) ? baseOfEvent() : void 0
	};
}
// src/report/annotations.ts
const PER_LEVEL = 10;
const COMMAND_LENGTH = 300;
function annotationsOf(report) {
	const notes = report.notes.map(({ level, message, command }) => ({
		level,
		message: [message, command ?? []].flat().map(plain).join("\n")
	}));
	const findings = (report.kind === "check" ? report.findings : []).filter((it) => it.fails || it.isTheChanges);
	const command = report.kind === "check" ? report.repair : void 0;
	const repair = command && command.length <= COMMAND_LENGTH ? [`Then run: ${command}`] : [];
	const all = [...notes, ...findings.map((finding) => ({
		level: finding.fails ? "error" : "warning",
		message: [adviceFor(finding), ...isStaleClass(finding.class) || finding.fails ? repair : []].map(plain).join("\n"),
		title: plain(`${finding.binding}: ${finding.class}`),
		file: finding.file,
		startLine: finding.startLine,
		endLine: finding.endLine
	}))];
	return LEVELS.flatMap((level) => {
		const ofLevel = all.filter((annotation) => annotation.level === level);
		if (ofLevel.length <= PER_LEVEL) return ofLevel;
		const message = `${ofLevel.length} ${level}s in all. The summary and the report file list them.`;
		return [...ofLevel.slice(0, 9), {
			level,
			message
		}];
	});
}
// src/action/show.ts
function annotate(report) {
	for (const { level, message, ...where } of annotationsOf(report)) ({
		error: error$1,
		warning,
		notice
	})[level](message, where);
}
async function showReport(report) {
	const reportFile = (0, node_path.join)(actionHost.lastingFolder(), "report.json");
	writeFileAtomically(reportFile, `${json(report)}\n`);
	const loop = report.kind === "loop" ? report : void 0;
	const receipts = loop?.runs.flatMap(({ pair, receipt }) => receipt ? receiptSection(pair, receipt) : []) ?? [];
	const receiptFile = receipts.length > 0 ? (0, node_path.join)((0, node_path.dirname)(reportFile), "receipt.md") : void 0;
	if (receiptFile) writeFileAtomically(receiptFile, defuse(renderSections(receipts)));
	const outputs = {
		result: report.result,
		changed: loop?.changed ?? false,
		binding: loop?.binding,
		operation: loop?.operation,
		branch: loop?.branch,
		"pull-request-url": loop?.pullRequestUrl,
		"receipt-file": receiptFile,
		"cost-usd": loop?.costUsd,
		"brief-file": loop?.briefFile,
		"task-file": loop?.taskFile,
		"report-file": reportFile
	};
	for (const [name, value] of Object.entries(outputs)) setOutput(name, value ?? "");
	const page = pageOf(report);
	annotate(report);
	process.stdout.write(renderText({
		...page,
		notes: []
	}));
	if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(renderSummary(page)).write();
}
// src/action/main.ts
async function perform(settling) {
	const request = require_start.attempt(() => readRequest(settling));
	return request instanceof require_start.Problem ? reportFault(request) : execute(actionHost, request);
}
async function main() {
	saveState("post", "true");
	const report = await perform();
	await showReport(report);
	return report;
}
async function post(settling) {
	if (!settling) return void 0;
	const report = await perform(JSON.parse(settling));
	annotate(report);
	return report;
}
trustAnyOwner();
process.exitCode = 1;
(getState("post") ? post(getState("settling")) : main()).then((report) => exit(report?.result === "failed" ? 1 : 0));
exports.ANCHORS_FILE = ANCHORS_FILE;
exports.CACHE_FOLDER = CACHE_FOLDER;
exports.CHANGELOG_FILE = CHANGELOG_FILE;
exports.CONFIG_FILE = CONFIG_FILE;
exports.DAY = DAY;
exports.FETCH_ADVICE = FETCH_ADVICE;
exports.KNOWN_VERSION = KNOWN_VERSION;
exports.MEGABYTE = MEGABYTE;
exports.MOUNTS_FILE = MOUNTS_FILE;
exports.NO_ENGINE = NO_ENGINE;
exports.OPERATION_KINDS = OPERATION_KINDS;
exports.PREVIEW_BYTES = PREVIEW_BYTES;
exports.REMOTE_LACKS_IT = REMOTE_LACKS_IT;
exports.ROOM_BYTES = ROOM_BYTES;
exports.ROTATION_BUILD_FILES = ROTATION_BUILD_FILES;
exports.STALE_CLASSES = STALE_CLASSES;
exports.Sources = Sources;
exports.UNKNOWN = UNKNOWN;
exports.WORKSPACE_FILE = WORKSPACE_FILE;
exports._catch = _catch;
exports._enum = _enum;
exports.addTo = addTo;
exports.advanceFile = advanceFile;
exports.archivesSource = archivesSource;
exports.array = array;
exports.artifactPath = artifactPath;
exports.baselineKey = baselineKey;
exports.bearsHash = bearsHash;
exports.bindingFile = bindingFile;
exports.bindingHash = bindingHash;
exports.bindingIds = bindingIds;
exports.bindingsInto = bindingsInto;
exports.boolean = boolean;
exports.chargeOf = chargeOf;
exports.compileGlob = compileGlob;
exports.correctTreeStates = correctTreeStates;
exports.count = count;
exports.countEntitiesBefore = countEntitiesBefore;
exports.coverageOf = coverageOf;
exports.cp = cp;
exports.createUnavailableMatcher = createUnavailableMatcher;
exports.createUnavailableWarnings = createUnavailableWarnings;
exports.debug = debug;
exports.deepenUntilFound = deepenUntilFound;
exports.describeEmptySource = describeEmptySource;
exports.describeLfsPointers = describeLfsPointers;
exports.describeLostBaseline = describeLostBaseline;
exports.describeUnavailableFiles = describeUnavailableFiles;
exports.diffTrees = diffTrees;
exports.discriminatedUnion = discriminatedUnion;
exports.editTree = editTree;
exports.encodeJson = encodeJson;
exports.encodeRotations = encodeRotations;
exports.entityIdOf = entityIdOf;
exports.environmentFor = environmentFor;
exports.escapeRegExp = escapeRegExp;
exports.exceedsReviewedSize = exceedsReviewedSize;
exports.exists = exists;
exports.factsOf = factsOf;
exports.findDownloadedEngine = findDownloadedEngine;
exports.findEntityFile = findEntityFile;
exports.findMassLoss = findMassLoss;
exports.findMemFile = findMemFile;
exports.findMergeBase = findMergeBase;
exports.findRenamesOnDisk = findRenamesOnDisk;
exports.findRepository = findRepository;
exports.findSecret = findSecret;
exports.findUp = findUp;
exports.findingsFile = findingsFile;
exports.findingsIn = findingsIn;
exports.followLinks = followLinks;
exports.foreignFiles = foreignFiles;
exports.getApiUrl = getApiUrl;
exports.getAutomaticExclusionReason = getAutomaticExclusionReason;
exports.getReviewedSize = getReviewedSize;
exports.git = git;
exports.gitBytes = gitBytes;
exports.gitList = gitList;
exports.groupByOwner = groupByOwner;
exports.hashFile = hashFile;
exports.hashInDisposition = hashInDisposition;
exports.hashText = hashText;
exports.holdsPath = holdsPath;
exports.identityOf = identityOf;
exports.info = info;
exports.initializeSecrets = initializeSecrets;
exports.isAncestor = isAncestor;
exports.isAtOrUnder = isAtOrUnder;
exports.isAutomaticallyExcluded = isAutomaticallyExcluded;
exports.isBlank = isBlank;
exports.isCommitId = isCommitId;
exports.isCosmetic = isCosmetic;
exports.isCredentialFile = isCredentialFile;
exports.isCutByEngine = isCutByEngine;
exports.isDebug = isDebug;
exports.isEntityFile = isEntityFile;
exports.isExcluded = isExcluded;
exports.isFolder = isFolder;
exports.isHashedBy = isHashedBy;
exports.isMassLoss = isMassLoss;
exports.isOnPath = isOnPath;
exports.isPartKey = isPartKey;
exports.isPathSource = isPathSource;
exports.isRooted = isRooted;
exports.isStaleAnchor = isStaleAnchor;
exports.isStaleClass = isStaleClass;
exports.isSyncedKey = isSyncedKey;
exports.isUrl = isUrl;
exports.knownDigests = knownDigests;
exports.limitOf = limitOf;
exports.listAncestors = listAncestors;
exports.listAssignedSecrets = listAssignedSecrets;
exports.listChanges = listChanges;
exports.listCheckoutFiles = listCheckoutFiles;
exports.listCommitTrees = listCommitTrees;
exports.listCommits = listCommits;
exports.listEnvironmentSecrets = listEnvironmentSecrets;
exports.listFileChanges = listFileChanges;
exports.listFiles = listFiles;
exports.listKeysByFormat = listKeysByFormat;
exports.listLfsPointers = listLfsPointers;
exports.listLinks = listLinks;
exports.listLostEntities = listLostEntities;
exports.listPathWords = listPathWords;
exports.listPending = listPending;
exports.listRandomTokens = listRandomTokens;
exports.listSome = listSome;
exports.listSourceFiles = listSourceFiles;
exports.listStatusPaths = listStatusPaths;
exports.listTreePaths = listTreePaths;
exports.listUnavailableFiles = listUnavailableFiles;
exports.listUncovered = listUncovered;
exports.listUrlSecrets = listUrlSecrets;
exports.literal = literal;
exports.locateMems = locateMems;
exports.lockWorkspace = lockWorkspace;
exports.markDone = markDone;
exports.markGiven = markGiven;
exports.maskSecrets = maskSecrets;
exports.matchAnchored = matchAnchored;
exports.mayHoldCredentials = mayHoldCredentials;
exports.measureOpenWork = measureOpenWork;
exports.mirrorFiles = mirrorFiles;
exports.mkdirP = mkdirP;
exports.newestBatch = newestBatch;
exports.nextBuildBatch = nextBuildBatch;
exports.nextVerifyWindows = nextVerifyWindows;
exports.noChanges = noChanges;
exports.nullish = nullish;
exports.number = number;
exports.object = object;
exports.openEngine = openEngine;
exports.optional = optional;
exports.pairKey = pairKey;
exports.parseAdvance = parseAdvance;
exports.parseAnchors = parseAnchors;
exports.parseDiff = parseDiff;
exports.parseJson = parseJson;
exports.partKey = partKey;
exports.pathOfAnchor = pathOfAnchor;
exports.pathPrefix = pathPrefix;
exports.plain = plain;
exports.plural = plural;
exports.reachSchema = reachSchema;
exports.readAdvance = readAdvance;
exports.readAdvanceStore = readAdvanceStore;
exports.readAnchors = readAnchors;
exports.readBaselines = readBaselines;
exports.readBindingFiles = readBindingFiles;
exports.readBindingStatus = readBindingStatus;
exports.readBranchHistory = readBranchHistory;
exports.readCloneHashes = readCloneHashes;
exports.readCoverage = readCoverage;
exports.readEntities = readEntities;
exports.readFileUpTo = readFileUpTo;
exports.readHistory = readHistory;
exports.readMemFile = readMemFile;
exports.readMems = readMems;
exports.readObjects = readObjects;
exports.readPins = readPins;
exports.readStateFiles = readStateFiles;
exports.readWorkspace = readWorkspace;
exports.realPath = realPath;
exports.recollectWork = recollectWork;
exports.record = record$2;
exports.refreshQueue = refreshQueue;
exports.refuseDamage = refuseDamage;
exports.refuseLoadErrors = refuseLoadErrors;
exports.registerSecrets = registerSecrets;
exports.relativePath = relativePath;
exports.replaceSecrets = replaceSecrets;
exports.resolveAnchor = resolveAnchor;
exports.resolveBindings = resolveBindings;
exports.resolveTree = resolveTree;
exports.rewriteCommits = rewriteCommits;
exports.rmRF = rmRF;
exports.rotationsFile = rotationsFile;
exports.rotationsIn = rotationsIn;
exports.runContained = runContained;
exports.runFolder = runFolder;
exports.scanAndMaskSecrets = scanAndMaskSecrets;
exports.scanSecrets = scanSecrets;
exports.searchTree = searchTree;
exports.selectOwnChanges = selectOwnChanges;
exports.selectQueuedFiles = selectQueuedFiles;
exports.setReviewedSize = setReviewedSize;
exports.shellAgent = shellAgent;
exports.shellWord = shellWord;
exports.singleQuoted = singleQuoted;
exports.sortEntityChanges = sortEntityChanges;
exports.sortedByKey = sortedByKey;
exports.sortedUnique = sortedUnique;
exports.sourceMems = sourceMems;
exports.statusesFor = statusesFor;
exports.storeFiles = storeFiles;
exports.string = string;
exports.tagDisposition = tagDisposition;
exports.targetKey = targetKey;
exports.tryGit = tryGit;
exports.uncoveredIn = uncoveredIn;
exports.uniqueNotes = uniqueNotes;
exports.unknown = unknown;
exports.usageSchema = usageSchema;
exports.watchForCancel = watchForCancel;
exports.which = which;
exports.withoutFindings = withoutFindings;
exports.writeAdvanceStore = writeAdvanceStore;
exports.writeBaselines = writeBaselines;
exports.writeFileAtomically = writeFileAtomically;
exports.writeMemFile = writeMemFile;
