"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
// \0rolldown/runtime.js
var __create = Object.create;
var __defProp = Object.defineProperty;
var __name = (target, value, onlyDefault, desc) => onlyDefault && (desc = __getOwnPropDesc(target, "name")) && typeof desc.value != "string" ? target : __defProp(target, "name", {
	value,
	configurable: true
});
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJSMin = (cb, mod) => () => (mod || (cb((mod = { exports: {} }).exports, mod, mod.exports), cb = null), mod.exports);
var __copyProps = (to, from, except, desc) => {
	if (from && typeof from === "object" || typeof from === "function") {
		for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) {
			desc = __getOwnPropDesc(from, key);
			__defProp(to, key, {
				get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
				enumerable: !desc || desc.enumerable
			});
		}
	}
	return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp(target, "default", {
	value: mod,
	enumerable: true
}) : target, mod));
let node_child_process = require("node:child_process");
let node_readline = require("node:readline");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_os = require("node:os");
// src/util/errors.ts
var UserError = class extends Error {
	cause;
	constructor(cause, fix) {
		super(fix ? `${cause} ${fix}` : cause);
		this.cause = cause;
	}
};
var OutageError = class extends UserError {};
const getErrorMessage = (error) => error instanceof Error ? error.message : String(error);
function catchUserError(callback) {
	try {
		return callback();
	} catch (error) {
		return toUserError(error);
	}
}
const isSystemError = (error) => error instanceof Error && "syscall" in error;
const isResourceFailure = (message) => /\b(ENOSPC|EDQUOT|EIO|ENOMEM|EMFILE)\b|\(os error (5|12|24|28|69|112|122)\)/.test(message);
function toUserError(error) {
	if (error instanceof UserError) return error;
	if (isSystemError(error) && isResourceFailure(error.message)) return new OutageError(`${error.message}.`, "Check the machine's free disk space and memory.");
	if (isSystemError(error)) return new UserError(`${error.message}.`, "Check that the path exists and is readable.");
	throw error;
}
function throwIfError(value) {
	if (value instanceof UserError) throw value;
	return value;
}
const createDiagnostic = (level, message, command) => ({
	level,
	message,
	command
});
const formatError = (error) => error instanceof UserError || isSystemError(error) ? error.message : `An error in memstead-loop itself; please report it. ${error instanceof Error ? error.stack : error}`;
// src/util/paths.ts
const getRelativePath = (from, to) => (0, node_path.relative)(from, to).replaceAll(node_path.sep, "/");
function getPathPrefix(from, directory) {
	const path = getRelativePath(from, directory);
	return path && `${path}/`;
}
const resolveRealPath = (path) => (0, node_fs.existsSync)(path) ? node_fs.realpathSync.native(path) : path;
function findAncestorDirectory(startDirectory, predicate) {
	if (predicate(startDirectory)) return startDirectory;
	return (0, node_path.dirname)(startDirectory) === startDirectory ? void 0 : findAncestorDirectory((0, node_path.dirname)(startDirectory), predicate);
}
function listAncestors(path) {
	const parent = node_path.posix.dirname(path);
	return parent === path ? [path] : [path, ...listAncestors(parent)];
}
const isAtOrUnder = (path, directory) => path.startsWith(directory) && (path.length === directory.length || path[directory.length] === "/");
const MAX_LINKS = 40;
function readLink(path) {
	try {
		return (0, node_fs.readlinkSync)(path);
	} catch {
		return;
	}
}
function followLinks(path, cache, linkCount = 0) {
	if (!cache.has(path) && (0, node_path.dirname)(path) !== path && linkCount < MAX_LINKS) {
		const directory = followLinks((0, node_path.dirname)(path), cache, linkCount);
		const resolvedPath = (0, node_path.join)(directory, (0, node_path.basename)(path));
		const target = readLink(resolvedPath);
		cache.set(path, target === void 0 ? resolvedPath : followLinks((0, node_path.resolve)(directory, target), cache, linkCount + 1));
	}
	return cache.get(path) ?? path;
}
function createLinkResolver(root) {
	const cache = new Map();
	return (path) => getRelativePath(root, followLinks((0, node_path.resolve)(root, path), cache)) || ".";
}
function getBundlePath(name) {
	return (0, node_path.join)((0, node_fs.realpathSync)(process.argv[1]), "../..", name, "index.js");
}
// src/util/temporary-directory.ts
let parentDirectory;
function createTemporaryDirectory() {
	if (!parentDirectory) {
		const directory = (0, node_fs.realpathSync)((0, node_fs.mkdtempSync)((0, node_path.join)((0, node_os.tmpdir)(), "memstead-loop-")));
		process.once("exit", () => (0, node_fs.rmSync)(directory, {
			recursive: true,
			force: true,
			maxRetries: 3
		}));
		parentDirectory = directory;
	}
	return (0, node_fs.mkdtempSync)((0, node_path.join)(parentDirectory, "part-"));
}
// src/util/timeout.ts
async function runWithTimeout(timeoutSeconds, promise) {
	let timer;
	const deadline = new Promise((_, reject) => {
		timer = setTimeout(() => reject(new Error(`no result in ${timeoutSeconds} seconds`)), timeoutSeconds * 1e3);
	});
	try {
		return await Promise.race([promise, deadline]);
	} finally {
		clearTimeout(timer);
	}
}
// src/state/cache-client.ts
const TIMEOUT_SECONDS = 25;
const { env } = process;
const hasCache = Boolean(env.ACTIONS_CACHE_SERVICE_V2 && env.ACTIONS_RESULTS_URL || env.ACTIONS_CACHE_URL);
function startProcess(directory) {
	const childProcess = (0, node_child_process.spawn)(process.execPath, [getBundlePath("cache")], {
		cwd: directory,
		env: {
			...env,
			GITHUB_WORKSPACE: directory,
			RUNNER_TEMP: directory
		},
		stdio: [
			"pipe",
			"pipe",
			"ignore"
		]
	});
	for (const emitter of [childProcess, childProcess.stdin]) emitter.on("error", () => {});
	process.prependOnceListener("exit", () => childProcess.kill("SIGKILL"));
	return {
		child: childProcess,
		lines: (0, node_readline.createInterface)(childProcess.stdout)[Symbol.asyncIterator]()
	};
}
async function readResponse(lines) {
	let warning;
	for (let line = await lines.next(); !line.done; line = await lines.next()) {
		const [, command, payload = ""] = /^::([\w-]+)::(.*)/.exec(line.value) ?? [];
		if (command === "reply") return {
			errorMessage: warning,
			...JSON.parse(payload)
		};
		if (command === "warning" || command === "error") warning = payload;
		if (command === "add-mask" || command === "debug") console.log(line.value);
	}
	throw new Error("the process that talks to it ended");
}
var CacheClient = class {
	directory = createTemporaryDirectory();
	connection = startProcess(this.directory);
	async send(request) {
		if (!this.connection?.child.stdout.readable) this.connection = startProcess(this.directory);
		const { child: childProcess, lines } = this.connection;
		childProcess.stdin.write(`${JSON.stringify(request)}\n`);
		try {
			const response = await runWithTimeout(TIMEOUT_SECONDS, readResponse(lines));
			const noRequestMessage = `the job's cache-mode "${env.ACTIONS_CACHE_MODE}" does not allow it`;
			return response.status ? response : {
				...response,
				errorMessage: response.errorMessage ?? response.networkErrorMessage ?? noRequestMessage
			};
		} catch (error) {
			childProcess.kill("SIGKILL");
			this.connection = void 0;
			return { errorMessage: getErrorMessage(error) };
		}
	}
};
let client;
function openCacheClient() {
	client ??= new CacheClient();
	return client;
}
// src/action/start.ts
if (hasCache) openCacheClient();
Promise.resolve().then(() => require("./main.js"));
exports.OutageError = OutageError;
exports.UserError = UserError;
exports.__commonJSMin = __commonJSMin;
exports.__name = __name;
exports.__toESM = __toESM;
exports.catchUserError = catchUserError;
exports.createDiagnostic = createDiagnostic;
exports.createLinkResolver = createLinkResolver;
exports.createTemporaryDirectory = createTemporaryDirectory;
exports.findAncestorDirectory = findAncestorDirectory;
exports.formatError = formatError;
exports.getBundlePath = getBundlePath;
exports.getErrorMessage = getErrorMessage;
exports.getPathPrefix = getPathPrefix;
exports.getRelativePath = getRelativePath;
exports.hasCache = hasCache;
exports.isAtOrUnder = isAtOrUnder;
exports.isResourceFailure = isResourceFailure;
exports.listAncestors = listAncestors;
exports.openCacheClient = openCacheClient;
exports.resolveRealPath = resolveRealPath;
exports.throwIfError = throwIfError;
exports.toUserError = toUserError;
