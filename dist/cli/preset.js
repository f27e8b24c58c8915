"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
let node_stream = require("node:stream");
const require_main = require("./index.js");
// src/agents/codex.ts
const stringSchema = require_main.string();
const optionalStringSchema = require_main.optional(stringSchema);
const eventSchema = require_main.discriminatedUnion("type", [
	require_main.object({
		type: require_main._enum(["item.started", "item.completed"]),
		item: require_main.object({
			type: stringSchema,
			text: optionalStringSchema,
			command: optionalStringSchema,
			tool: optionalStringSchema,
			message: optionalStringSchema,
			error: require_main.nullish(require_main.object({ message: stringSchema }))
		})
	}),
	require_main.object({
		type: require_main.literal("turn.completed"),
		usage: require_main._catch(require_main.optional(require_main.object({
			input_tokens: require_main.countSchema,
			output_tokens: require_main.countSchema
		})), void 0)
	}),
	require_main.object({
		type: require_main.literal("turn.failed"),
		error: require_main.object({ message: stringSchema })
	}),
	require_main.object({
		type: require_main.literal("error"),
		message: stringSchema
	})
]);
const PROVIDER_ERROR_PATTERN = /status:? (40[1-48]|429|5\d\d)|quota exceeded|usage limit|rate limit|at capacity|high demand|error sending request|connection failed|missing environment variable/i;
function openCodexReader() {
	let agentResult;
	let message;
	let denial;
	let hasModelResponded = false;
	return {
		read(rawEvent) {
			const event = eventSchema.safeParse(rawEvent).data;
			if (event?.type === "turn.completed") {
				const { usage } = event;
				agentResult = {
					message,
					denial,
					usage: usage && {
						inputTokens: usage.input_tokens,
						outputTokens: usage.output_tokens
					}
				};
			} else if (event?.type === "turn.failed") {
				const errorMessage = require_main.maskSecrets(event.error.message);
				const usage = hasModelResponded ? void 0 : { usd: 0 };
				agentResult = PROVIDER_ERROR_PATTERN.test(errorMessage) ? {
					stoppedBy: "provider",
					failure: `Codex's provider did not serve it: ${errorMessage}`,
					usage
				} : { failure: `Codex failed: ${errorMessage}` };
			} else if (event?.type === "error") return [event.message];
			else if (event) {
				const { item } = event;
				hasModelResponded ||= item.type !== "error";
				if (item.type === "agent_message") message = item.text;
				if (/transport (closed|send error)/i.test(item.error?.message ?? "")) this.fatalError = `Codex ${require_main.SERVER_EXIT_ERROR}`;
				else if (item.error) denial = `Codex changed nothing, and could not call ${item.tool}: ${require_main.maskSecrets(item.error.message)}`;
				return [(event.type === "item.started" ? item.command ?? item.tool : item.text ?? item.message) ?? []].flat();
			}
			return [];
		},
		getResult(stderr = "") {
			if (this.fatalError) return {
				failure: this.fatalError,
				usage: agentResult?.usage
			};
			if (agentResult || hasModelResponded || !stderr.includes("required MCP servers failed")) return agentResult;
			return {
				failure: `Codex ${require_main.SERVER_START_ERROR}`,
				usage: { usd: 0 }
			};
		}
	};
}
const quoteTomlString = JSON.stringify;
const toConfigArguments = (...assignments) => assignments.flatMap((assignment) => ["--config", assignment]);
function getSandboxArguments({ read: readableDirectories, write: writableDirectories, programs }) {
	const tomlTable = [...new Map([...[
		":minimal",
		...programs,
		...readableDirectories
	].map((path) => [path, "read"]), ...writableDirectories.map((path) => [path, "write"])])].map(([path, permission]) => `${quoteTomlString(path)}=${quoteTomlString(permission)}`).join(",");
	return toConfigArguments("default_permissions=\"memstead-loop\"", `permissions.memstead-loop.filesystem={${tomlTable}}`);
}
const UNUSED_FEATURES = [
	"apps",
	"goals",
	"hooks",
	"image_generation",
	"multi_agent",
	"plugins",
	"unbounded_connection_retries"
];
const CODEX_PRESET = {
	title: "Codex",
	package: "@openai/codex",
	version: "0.177.4",
	model: "gpt-6.2-sol",
	env: { RUST_BACKTRACE: "0" },
	login: {
		key: "CODEX_API_KEY",
		command: "codex login",
		variables: /^CODEX_/,
		paths: [".codex", "/etc/codex"]
	},
	listChecks: (directories) => [...process.env.CODEX_API_KEY?.trim() ? [] : [{ args: ["login", "status"] }], {
		args: [
			"sandbox",
			...getSandboxArguments(directories),
			"-P",
			"memstead-loop",
			"--",
			process.execPath,
			"--version"
		],
		errorMessage: "Codex's sandbox does not work here. On Linux it needs user namespaces, which most containers forbid. On Ubuntu 24.04, run first: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0"
	}],
	listArguments: ({ model, ...directories }) => [
		...[
			"exec",
			"--json",
			"--ephemeral",
			"--skip-git-repo-check",
			"--model",
			model
		],
		...["--ignore-user-config", "--ignore-rules"],
		...getSandboxArguments(directories),
		...toConfigArguments("approval_policy=\"never\"", "web_search=\"disabled\"", "project_doc_max_bytes=0", ...UNUSED_FEATURES.map((feature) => `features.${feature}=false`), "allow_login_shell=false", "shell_environment_policy.ignore_default_excludes=false", "mcp_servers.memstead={command=\"memstead-mcp\",required=true,default_tools_approval_mode=\"approve\",env_vars=[\"GIT_CONFIG_PARAMETERS\"]}", ...process.env.OPENAI_BASE_URL ? [`openai_base_url=${quoteTomlString(process.env.OPENAI_BASE_URL)}`] : []),
		"-"
	],
	createReader: openCodexReader
};
// src/agents/directories.ts
const filterExistingDirectories = (directories) => require_main.sortUniqueStrings(directories.filter(require_main.isDirectory).map(require_main.resolveRealPath));
async function listProgramDirectories(agentPath) {
	const programPaths = await Promise.all([
		"memstead-loop",
		"memstead",
		"git"
	].map((name) => require_main.which(name)));
	const directories = [
		agentPath,
		process.execPath,
		...programPaths
	].filter(Boolean).flatMap((file) => {
		const resolvedPath = require_main.resolveRealPath(file);
		return [
			(0, node_path.dirname)(file),
			/^.*?[\\/]node_modules(?=[\\/])/.exec(resolvedPath)?.[0] ?? (0, node_path.dirname)(resolvedPath),
			(0, node_path.join)(resolvedPath, "../../lib")
		];
	});
	return filterExistingDirectories([...directories, (0, node_path.join)(require_main.resolveRealPath(process.argv[1]), "../../cli")]);
}
function listAgentDirectories(taskDirectory, { cwd: root, binding, mounts, repositories }) {
	const sourcePaths = binding.sources.filter(require_main.isPathSource).map(({ pointer }) => pointer);
	const storeDirectories = mounts.flatMap(({ mem, storage }) => mem === binding.destination_mem ? "gitdir" in storage ? storage.gitdir : (0, node_path.join)(storage.path ?? ".", ".memstead") : []);
	const resolveDirectories = (paths) => filterExistingDirectories(paths.map((path) => (0, node_path.resolve)(root, path)));
	return {
		read: resolveDirectories([
			".",
			taskDirectory,
			...repositories,
			...sourcePaths
		]),
		write: resolveDirectories([
			".memstead",
			require_main.CACHE_DIRECTORY,
			...storeDirectories
		])
	};
}
// src/agents/preset.ts
const SETUP_TIMEOUT_MINUTES = 10;
const MAX_LINE_LENGTH = 300;
async function runProgram(command, stdinPath, launchOptions, stdout) {
	let outputTail = "";
	const stderr = new node_stream.Writable({ write(chunk, _, callback) {
		outputTail = (outputTail + chunk).slice(-16e3);
		callback();
	} });
	const bashArguments = [
		"--noprofile",
		"--norc",
		"-c",
		"exec \"$@\" < \"$0\"",
		stdinPath,
		...command
	];
	const exitFailure = await require_main.runProcessTree("bash", bashArguments, {
		...launchOptions,
		stdout: stdout ?? stderr,
		stderr
	});
	const outputExcerpt = (await require_main.scanAndMaskSecrets(outputTail)).replace(/\s+/g, " ").trim().slice(-400);
	return {
		failure: exitFailure && (outputExcerpt ? `${exitFailure}, saying: ${outputExcerpt}` : exitFailure),
		tail: outputTail
	};
}
const runSetupCommand = (step, command) => runProgram(command, "/dev/null", {
	cwd: require_main.createTemporaryDirectory(),
	env: require_main.buildChildEnvironment(step, []),
	timeoutMinutes: SETUP_TIMEOUT_MINUTES,
	cancel: require_main.installCancelHandlers()
});
const hasPossibleLogin = ({ login }) => Object.entries(process.env).some(([name, value]) => login.variables.test(name) && value?.trim()) || login.paths.some((path) => (0, node_fs.existsSync)((0, node_path.resolve)((0, node_os.homedir)(), path)));
function explainMissingKey({ host }, { title, login: { key, command } }) {
	return `${title} has no key or login. Set ${key} ${host.isRunner ? `in the step's env to \${{ secrets.${key} }}, and add the repository secret with: gh secret set ${key}` : `in the environment, or log in with: ${command}`}`;
}
async function installCli(step, name, preset, version) {
	const installDirectory = (0, node_path.join)(process.env.RUNNER_TOOL_CACHE ?? require_main.createTemporaryDirectory(), `memstead-loop-${name}`, version);
	const program = (0, node_path.join)(installDirectory, process.platform === "win32" ? "" : "bin", name);
	if ((0, node_fs.existsSync)(program)) return program;
	if (!hasPossibleLogin(preset)) throw new require_main.UserError(explainMissingKey(step, preset));
	const packageSpec = `${preset.package}@${version}`;
	step.host.log.info(`Installing ${packageSpec}.`);
	(0, node_fs.mkdirSync)((0, node_path.dirname)(installDirectory), { recursive: true });
	const stagingDirectory = (0, node_fs.mkdtempSync)(`${installDirectory}-`);
	try {
		const flags = [
			"--global",
			"--prefix",
			stagingDirectory,
			`--allow-scripts=${preset.package}`,
			"--no-audit",
			"--no-fund"
		];
		const { failure } = await runSetupCommand(step, [
			"npm",
			"install",
			...flags,
			"--no-update-notifier",
			packageSpec
		]);
		if (failure) throw new require_main.UserError(`Could not install ${packageSpec}. Check the version, or put ${name} on PATH. npm ${failure}`);
		if (!(0, node_fs.existsSync)(installDirectory)) (0, node_fs.renameSync)(stagingDirectory, installDirectory);
	} finally {
		(0, node_fs.rmSync)(stagingDirectory, {
			recursive: true,
			force: true
		});
	}
	return program;
}
async function createPresetRunner(step, agent) {
	const [name = "", version] = agent.split("@");
	const preset = name === "claude" ? require_main.CLAUDE_PRESET : CODEX_PRESET;
	const program = !version && await require_main.which(name) || await installCli(step, name, preset, version ?? preset.version);
	const programDirectories = await listProgramDirectories(program);
	for (const { args, errorMessage = explainMissingKey(step, preset) } of preset.listChecks({
		read: [],
		write: [],
		programs: programDirectories
	})) {
		const { failure } = await runSetupCommand(step, [program, ...args]);
		if (failure) throw new require_main.UserError(`${errorMessage} (${name} ${failure})`);
	}
	return (agentRun) => runPreset(preset, program, step.options, agentRun);
}
async function runPreset(preset, program, options, agentRun) {
	const { cwd, log, timeoutMinutes } = agentRun;
	const briefPath = agentRun.env.MEMSTEAD_BRIEF_FILE;
	const { read: readableDirectories, write: writableDirectories } = listAgentDirectories((0, node_path.dirname)(briefPath), agentRun);
	const TMPDIR = require_main.createTemporaryDirectory();
	const directories = {
		read: readableDirectories,
		write: [...writableDirectories, TMPDIR],
		programs: await listProgramDirectories(program)
	};
	const args = preset.listArguments({
		...directories,
		model: options.model ?? preset.model,
		maxUsd: options.maxUsdPerRun
	});
	const reader = preset.createReader();
	const eventStream = new node_stream.PassThrough();
	const abortController = new AbortController();
	async function logEvents() {
		for await (const event of require_main.readEvents(eventStream)) {
			for (const line of reader.read(event)) {
				const logLine = require_main.escapeLogLine((await require_main.scanAndMaskSecrets(line)).replace(/\s+/g, " ").slice(0, MAX_LINE_LENGTH));
				await new Promise((onWritten) => log.stream.write(`${logLine}\n`, onWritten));
			}
			if (reader.fatalError) abortController.abort();
		}
	}
	const launchOptions = {
		cwd,
		env: {
			...agentRun.env,
			...preset.env,
			TMPDIR
		},
		timeoutMinutes,
		cancel: AbortSignal.any([require_main.installCancelHandlers(), abortController.signal])
	};
	const [{ failure, tail: outputTail }] = await Promise.all([runProgram([program, ...args], briefPath, launchOptions, eventStream).finally(() => eventStream.end()), logEvents()]);
	return reader.getResult(outputTail) ?? { failure: `${preset.title} gave no result. It ${failure ?? "printed none that we know"}.` };
}
exports.createPresetRunner = createPresetRunner;
