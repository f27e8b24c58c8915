#!/usr/bin/env node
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
let node_util = require("node:util");
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_crypto = require("node:crypto");
let node_path = require("node:path");
let node_querystring = require("node:querystring");
let node_stream_promises = require("node:stream/promises");
let node_events = require("node:events");
let node_timers_promises = require("node:timers/promises");
let node_os = require("node:os");
let node_stream = require("node:stream");
let node_buffer = require("node:buffer");
let node_v8 = require("node:v8");
let path = require("path");
let fs = require("fs");
node_os = __toESM(node_os, 1);
path = __toESM(path, 1);
fs = __toESM(fs, 1);
__name(parse$2, "parse");
__name(extend$1, "extend");
__name(en_default, "default");
__name(formatHeadline$1, "formatHeadline");
__name(listHealth$1, "listHealth");
// node_modules/commander/lib/error.js
var require_error = __commonJSMin(((exports) => {
	var CommanderError = class extends Error {
		constructor(exitCode, code, message) {
			super(message);
			Error.captureStackTrace(this, this.constructor);
			this.name = this.constructor.name;
			this.code = code;
			this.exitCode = exitCode;
			this.nestedError = void 0;
		}
	};
	var InvalidArgumentError = class extends CommanderError {
		constructor(message) {
			super(1, "commander.invalidArgument", message);
			Error.captureStackTrace(this, this.constructor);
			this.name = this.constructor.name;
		}
	};
	exports.CommanderError = CommanderError;
	exports.InvalidArgumentError = InvalidArgumentError;
}));
// node_modules/commander/lib/argument.js
var require_argument = __commonJSMin(((exports) => {
	const { InvalidArgumentError } = require_error();
	var Argument = class {
		constructor(name, description) {
			this.description = description || "";
			this.variadic = false;
			this.parseArg = void 0;
			this.defaultValue = void 0;
			this.defaultValueDescription = void 0;
			this.argChoices = void 0;
			switch (name[0]) {
				case "<":
					this.required = true;
					this._name = name.slice(1, -1);
					break;
				case "[":
					this.required = false;
					this._name = name.slice(1, -1);
					break;
				default:
					this.required = true;
					this._name = name;
			}
			if (this._name.endsWith("...")) {
				this.variadic = true;
				this._name = this._name.slice(0, -3);
			}
		}
		name() {
			return this._name;
		}
		_collectValue(value, previous) {
			if (previous === this.defaultValue || !Array.isArray(previous)) return [value];
			previous.push(value);
			return previous;
		}
		default(value, description) {
			this.defaultValue = value;
			this.defaultValueDescription = description;
			return this;
		}
		argParser(fn) {
			this.parseArg = fn;
			return this;
		}
		choices(values) {
			this.argChoices = values.slice();
			this.parseArg = (arg, previous) => {
				if (!this.argChoices.includes(arg)) throw new InvalidArgumentError(`Allowed choices are ${this.argChoices.join(", ")}.`);
				if (this.variadic) return this._collectValue(arg, previous);
				return arg;
			};
			return this;
		}
		argRequired() {
			this.required = true;
			return this;
		}
		argOptional() {
			this.required = false;
			return this;
		}
	};
	function humanReadableArgName(arg) {
		const nameOutput = arg.name() + (arg.variadic === true ? "..." : "");
		return arg.required ? "<" + nameOutput + ">" : "[" + nameOutput + "]";
	}
	exports.Argument = Argument;
	exports.humanReadableArgName = humanReadableArgName;
}));
// node_modules/commander/lib/help.js
var require_help = __commonJSMin(((exports) => {
	const { humanReadableArgName } = require_argument();
	var Help = class {
		constructor() {
			this.helpWidth = void 0;
			this.minWidthToWrap = 40;
			this.sortSubcommands = false;
			this.sortOptions = false;
			this.showGlobalOptions = false;
		}
		prepareContext(contextOptions) {
			this.helpWidth = this.helpWidth ?? contextOptions.helpWidth ?? 80;
		}
		visibleCommands(cmd) {
			const visibleCommands = cmd.commands.filter((cmd) => !cmd._hidden);
			const helpCommand = cmd._getHelpCommand();
			if (helpCommand && !helpCommand._hidden) visibleCommands.push(helpCommand);
			if (this.sortSubcommands) visibleCommands.sort((a, b) => {
				return a.name().localeCompare(b.name());
			});
			return visibleCommands;
		}
		compareOptions(a, b) {
			const getSortKey = (option) => {
				return option.short ? option.short.replace(/^-/, "") : option.long.replace(/^--/, "");
			};
			return getSortKey(a).localeCompare(getSortKey(b));
		}
		visibleOptions(cmd) {
			const visibleOptions = cmd.options.filter((option) => !option.hidden);
			const helpOption = cmd._getHelpOption();
			if (helpOption && !helpOption.hidden) {
				const removeShort = helpOption.short && cmd._findOption(helpOption.short);
				const removeLong = helpOption.long && cmd._findOption(helpOption.long);
				if (!removeShort && !removeLong) visibleOptions.push(helpOption);
				else if (helpOption.long && !removeLong) visibleOptions.push(cmd.createOption(helpOption.long, helpOption.description));
				else if (helpOption.short && !removeShort) visibleOptions.push(cmd.createOption(helpOption.short, helpOption.description));
			}
			if (this.sortOptions) visibleOptions.sort(this.compareOptions);
			return visibleOptions;
		}
		visibleGlobalOptions(cmd) {
			if (!this.showGlobalOptions) return [];
			const globalOptions = [];
			for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
				const visibleOptions = ancestorCmd.options.filter((option) => !option.hidden);
				globalOptions.push(...visibleOptions);
			}
			if (this.sortOptions) globalOptions.sort(this.compareOptions);
			return globalOptions;
		}
		visibleArguments(cmd) {
			if (cmd._argsDescription) cmd.registeredArguments.forEach((argument) => {
				argument.description = argument.description || cmd._argsDescription[argument.name()] || "";
			});
			if (cmd.registeredArguments.find((argument) => argument.description)) return cmd.registeredArguments;
			return [];
		}
		subcommandTerm(cmd) {
			const args = cmd.registeredArguments.map((arg) => humanReadableArgName(arg)).join(" ");
			return cmd._name + (cmd._aliases[0] ? "|" + cmd._aliases[0] : "") + (cmd.options.length ? " [options]" : "") + (args ? " " + args : "");
		}
		optionTerm(option) {
			return option.flags;
		}
		argumentTerm(argument) {
			return argument.name();
		}
		longestSubcommandTermLength(cmd, helper) {
			return helper.visibleCommands(cmd).reduce((max, command) => {
				return Math.max(max, this.displayWidth(helper.styleSubcommandTerm(helper.subcommandTerm(command))));
			}, 0);
		}
		longestOptionTermLength(cmd, helper) {
			return helper.visibleOptions(cmd).reduce((max, option) => {
				return Math.max(max, this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option))));
			}, 0);
		}
		longestGlobalOptionTermLength(cmd, helper) {
			return helper.visibleGlobalOptions(cmd).reduce((max, option) => {
				return Math.max(max, this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option))));
			}, 0);
		}
		longestArgumentTermLength(cmd, helper) {
			return helper.visibleArguments(cmd).reduce((max, argument) => {
				return Math.max(max, this.displayWidth(helper.styleArgumentTerm(helper.argumentTerm(argument))));
			}, 0);
		}
		commandUsage(cmd) {
			let cmdName = cmd._name;
			if (cmd._aliases[0]) cmdName = cmdName + "|" + cmd._aliases[0];
			let ancestorCmdNames = "";
			for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) ancestorCmdNames = ancestorCmd.name() + " " + ancestorCmdNames;
			return ancestorCmdNames + cmdName + " " + cmd.usage();
		}
		commandDescription(cmd) {
			return cmd.description();
		}
		subcommandDescription(cmd) {
			return cmd.summary() || cmd.description();
		}
		optionDescription(option) {
			const extraInfo = [];
			if (option.argChoices) extraInfo.push(`choices: ${option.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`);
			if (option.defaultValue !== void 0) {
				if (option.required || option.optional || option.isBoolean() && typeof option.defaultValue === "boolean") extraInfo.push(`default: ${option.defaultValueDescription || JSON.stringify(option.defaultValue)}`);
			}
			if (option.presetArg !== void 0 && option.optional) extraInfo.push(`preset: ${JSON.stringify(option.presetArg)}`);
			if (option.envVar !== void 0) extraInfo.push(`env: ${option.envVar}`);
			if (extraInfo.length > 0) {
				const extraDescription = `(${extraInfo.join(", ")})`;
				if (option.description) return `${option.description} ${extraDescription}`;
				return extraDescription;
			}
			return option.description;
		}
		argumentDescription(argument) {
			const extraInfo = [];
			if (argument.argChoices) extraInfo.push(`choices: ${argument.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`);
			if (argument.defaultValue !== void 0) extraInfo.push(`default: ${argument.defaultValueDescription || JSON.stringify(argument.defaultValue)}`);
			if (extraInfo.length > 0) {
				const extraDescription = `(${extraInfo.join(", ")})`;
				if (argument.description) return `${argument.description} ${extraDescription}`;
				return extraDescription;
			}
			return argument.description;
		}
		formatItemList(heading, items, helper) {
			if (items.length === 0) return [];
			return [
				helper.styleTitle(heading),
				...items,
				""
			];
		}
		groupItems(unsortedItems, visibleItems, getGroup) {
			const result = new Map();
			unsortedItems.forEach((item) => {
				const group = getGroup(item);
				if (!result.has(group)) result.set(group, []);
			});
			visibleItems.forEach((item) => {
				const group = getGroup(item);
				if (!result.has(group)) result.set(group, []);
				result.get(group).push(item);
			});
			return result;
		}
		formatHelp(cmd, helper) {
			const termWidth = helper.padWidth(cmd, helper);
			const helpWidth = helper.helpWidth ?? 80;
			function callFormatItem(term, description) {
				return helper.formatItem(term, termWidth, description, helper);
			}
			let output = [`${helper.styleTitle("Usage:")} ${helper.styleUsage(helper.commandUsage(cmd))}`, ""];
			const commandDescription = helper.commandDescription(cmd);
			if (commandDescription.length > 0) output = output.concat([helper.boxWrap(helper.styleCommandDescription(commandDescription), helpWidth), ""]);
			const argumentList = helper.visibleArguments(cmd).map((argument) => {
				return callFormatItem(helper.styleArgumentTerm(helper.argumentTerm(argument)), helper.styleArgumentDescription(helper.argumentDescription(argument)));
			});
			output = output.concat(this.formatItemList("Arguments:", argumentList, helper));
			this.groupItems(cmd.options, helper.visibleOptions(cmd), (option) => option.helpGroupHeading ?? "Options:").forEach((options, group) => {
				const optionList = options.map((option) => {
					return callFormatItem(helper.styleOptionTerm(helper.optionTerm(option)), helper.styleOptionDescription(helper.optionDescription(option)));
				});
				output = output.concat(this.formatItemList(group, optionList, helper));
			});
			if (helper.showGlobalOptions) {
				const globalOptionList = helper.visibleGlobalOptions(cmd).map((option) => {
					return callFormatItem(helper.styleOptionTerm(helper.optionTerm(option)), helper.styleOptionDescription(helper.optionDescription(option)));
				});
				output = output.concat(this.formatItemList("Global Options:", globalOptionList, helper));
			}
			this.groupItems(cmd.commands, helper.visibleCommands(cmd), (sub) => sub.helpGroup() || "Commands:").forEach((commands, group) => {
				const commandList = commands.map((sub) => {
					return callFormatItem(helper.styleSubcommandTerm(helper.subcommandTerm(sub)), helper.styleSubcommandDescription(helper.subcommandDescription(sub)));
				});
				output = output.concat(this.formatItemList(group, commandList, helper));
			});
			return output.join("\n");
		}
		displayWidth(str) {
			return stripColor(str).length;
		}
		styleTitle(str) {
			return str;
		}
		styleUsage(str) {
			return str.split(" ").map((word) => {
				if (word === "[options]") return this.styleOptionText(word);
				if (word === "[command]") return this.styleSubcommandText(word);
				if (word[0] === "[" || word[0] === "<") return this.styleArgumentText(word);
				return this.styleCommandText(word);
			}).join(" ");
		}
		styleCommandDescription(str) {
			return this.styleDescriptionText(str);
		}
		styleOptionDescription(str) {
			return this.styleDescriptionText(str);
		}
		styleSubcommandDescription(str) {
			return this.styleDescriptionText(str);
		}
		styleArgumentDescription(str) {
			return this.styleDescriptionText(str);
		}
		styleDescriptionText(str) {
			return str;
		}
		styleOptionTerm(str) {
			return this.styleOptionText(str);
		}
		styleSubcommandTerm(str) {
			return str.split(" ").map((word) => {
				if (word === "[options]") return this.styleOptionText(word);
				if (word[0] === "[" || word[0] === "<") return this.styleArgumentText(word);
				return this.styleSubcommandText(word);
			}).join(" ");
		}
		styleArgumentTerm(str) {
			return this.styleArgumentText(str);
		}
		styleOptionText(str) {
			return str;
		}
		styleArgumentText(str) {
			return str;
		}
		styleSubcommandText(str) {
			return str;
		}
		styleCommandText(str) {
			return str;
		}
		padWidth(cmd, helper) {
			return Math.max(helper.longestOptionTermLength(cmd, helper), helper.longestGlobalOptionTermLength(cmd, helper), helper.longestSubcommandTermLength(cmd, helper), helper.longestArgumentTermLength(cmd, helper));
		}
		preformatted(str) {
			return /\n[^\S\r\n]/.test(str);
		}
		formatItem(term, termWidth, description, helper) {
			const itemIndent = 2;
			const itemIndentStr = " ".repeat(itemIndent);
			if (!description) return itemIndentStr + term;
			const paddedTerm = term.padEnd(termWidth + term.length - helper.displayWidth(term));
			const spacerWidth = 2;
			const remainingWidth = (this.helpWidth ?? 80) - termWidth - spacerWidth - itemIndent;
			let formattedDescription;
			if (remainingWidth < this.minWidthToWrap || helper.preformatted(description)) formattedDescription = description;
			else formattedDescription = helper.boxWrap(description, remainingWidth).replace(/\n/g, "\n" + " ".repeat(termWidth + spacerWidth));
			return itemIndentStr + paddedTerm + " ".repeat(spacerWidth) + formattedDescription.replace(/\n/g, `\n${itemIndentStr}`);
		}
		boxWrap(str, width) {
			if (width < this.minWidthToWrap) return str;
			const rawLines = str.split(/\r\n|\n/);
			const chunkPattern = /[\s]*[^\s]+/g;
			const wrappedLines = [];
			rawLines.forEach((line) => {
				const chunks = line.match(chunkPattern);
				if (chunks === null) {
					wrappedLines.push("");
					return;
				}
				let sumChunks = [chunks.shift()];
				let sumWidth = this.displayWidth(sumChunks[0]);
				chunks.forEach((chunk) => {
					const visibleWidth = this.displayWidth(chunk);
					if (sumWidth + visibleWidth <= width) {
						sumChunks.push(chunk);
						sumWidth += visibleWidth;
						return;
					}
					wrappedLines.push(sumChunks.join(""));
					const nextChunk = chunk.trimStart();
					sumChunks = [nextChunk];
					sumWidth = this.displayWidth(nextChunk);
				});
				wrappedLines.push(sumChunks.join(""));
			});
			return wrappedLines.join("\n");
		}
	};
	function stripColor(str) {
		return str.replace(/\x1b\[\d*(;\d*)*m/g, "");
	}
	exports.Help = Help;
	exports.stripColor = stripColor;
}));
// node_modules/commander/lib/option.js
var require_option = __commonJSMin(((exports) => {
	const { InvalidArgumentError } = require_error();
	var Option = class {
		constructor(flags, description) {
			this.flags = flags;
			this.description = description || "";
			this.required = flags.includes("<");
			this.optional = flags.includes("[");
			this.variadic = /\w\.\.\.[>\]]$/.test(flags);
			this.mandatory = false;
			const optionFlags = splitOptionFlags(flags);
			this.short = optionFlags.shortFlag;
			this.long = optionFlags.longFlag;
			this.negate = false;
			if (this.long) this.negate = this.long.startsWith("--no-");
			this.defaultValue = void 0;
			this.defaultValueDescription = void 0;
			this.presetArg = void 0;
			this.envVar = void 0;
			this.parseArg = void 0;
			this.hidden = false;
			this.argChoices = void 0;
			this.conflictsWith = [];
			this.implied = void 0;
			this.helpGroupHeading = void 0;
		}
		default(value, description) {
			this.defaultValue = value;
			this.defaultValueDescription = description;
			return this;
		}
		preset(arg) {
			this.presetArg = arg;
			return this;
		}
		conflicts(names) {
			this.conflictsWith = this.conflictsWith.concat(names);
			return this;
		}
		implies(impliedOptionValues) {
			let newImplied = impliedOptionValues;
			if (typeof impliedOptionValues === "string") newImplied = { [impliedOptionValues]: true };
			this.implied = Object.assign(this.implied || {}, newImplied);
			return this;
		}
		env(name) {
			this.envVar = name;
			return this;
		}
		argParser(fn) {
			this.parseArg = fn;
			return this;
		}
		makeOptionMandatory(mandatory = true) {
			this.mandatory = !!mandatory;
			return this;
		}
		hideHelp(hide = true) {
			this.hidden = !!hide;
			return this;
		}
		_collectValue(value, previous) {
			if (previous === this.defaultValue || !Array.isArray(previous)) return [value];
			previous.push(value);
			return previous;
		}
		choices(values) {
			this.argChoices = values.slice();
			this.parseArg = (arg, previous) => {
				if (!this.argChoices.includes(arg)) throw new InvalidArgumentError(`Allowed choices are ${this.argChoices.join(", ")}.`);
				if (this.variadic) return this._collectValue(arg, previous);
				return arg;
			};
			return this;
		}
		name() {
			if (this.long) return this.long.replace(/^--/, "");
			return this.short.replace(/^-/, "");
		}
		attributeName() {
			if (this.negate) return camelcase(this.name().replace(/^no-/, ""));
			return camelcase(this.name());
		}
		helpGroup(heading) {
			this.helpGroupHeading = heading;
			return this;
		}
		is(arg) {
			return this.short === arg || this.long === arg;
		}
		isBoolean() {
			return !this.required && !this.optional && !this.negate;
		}
	};
	var DualOptions = class {
		constructor(options) {
			this.positiveOptions = new Map();
			this.negativeOptions = new Map();
			this.dualOptions = new Set();
			options.forEach((option) => {
				if (option.negate) this.negativeOptions.set(option.attributeName(), option);
				else this.positiveOptions.set(option.attributeName(), option);
			});
			this.negativeOptions.forEach((value, key) => {
				if (this.positiveOptions.has(key)) this.dualOptions.add(key);
			});
		}
		valueFromOption(value, option) {
			const optionKey = option.attributeName();
			if (!this.dualOptions.has(optionKey)) return true;
			const preset = this.negativeOptions.get(optionKey).presetArg;
			const negativeValue = preset !== void 0 ? preset : false;
			return option.negate === (negativeValue === value);
		}
	};
	function camelcase(str) {
		return str.split("-").reduce((str, word) => {
			return str + word[0].toUpperCase() + word.slice(1);
		});
	}
	function splitOptionFlags(flags) {
		let shortFlag;
		let longFlag;
		const shortFlagExp = /^-[^-]$/;
		const longFlagExp = /^--[^-]/;
		const flagParts = flags.split(/[ |,]+/).concat("guard");
		if (shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
		if (longFlagExp.test(flagParts[0])) longFlag = flagParts.shift();
		if (!shortFlag && shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
		if (!shortFlag && longFlagExp.test(flagParts[0])) {
			shortFlag = longFlag;
			longFlag = flagParts.shift();
		}
		if (flagParts[0].startsWith("-")) {
			const unsupportedFlag = flagParts[0];
			const baseError = `option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;
			if (/^-[^-][^-]/.test(unsupportedFlag)) throw new Error(`${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`);
			if (shortFlagExp.test(unsupportedFlag)) throw new Error(`${baseError}
- too many short flags`);
			if (longFlagExp.test(unsupportedFlag)) throw new Error(`${baseError}
- too many long flags`);
			throw new Error(`${baseError}
- unrecognised flag format`);
		}
		if (shortFlag === void 0 && longFlag === void 0) throw new Error(`option creation failed due to no flags found in '${flags}'.`);
		return {
			shortFlag,
			longFlag
		};
	}
	exports.Option = Option;
	exports.DualOptions = DualOptions;
}));
// node_modules/commander/lib/suggestSimilar.js
var require_suggestSimilar = __commonJSMin(((exports) => {
	const maxDistance = 3;
	function editDistance(a, b) {
		if (Math.abs(a.length - b.length) > maxDistance) return Math.max(a.length, b.length);
		const d = [];
		for (let i = 0; i <= a.length; i++) d[i] = [i];
		for (let j = 0; j <= b.length; j++) d[0][j] = j;
		for (let j = 1; j <= b.length; j++) for (let i = 1; i <= a.length; i++) {
			let cost = 1;
			if (a[i - 1] === b[j - 1]) cost = 0;
			else cost = 1;
			d[i][j] = Math.min(d[i - 1][j] + 1, d[i][j - 1] + 1, d[i - 1][j - 1] + cost);
			if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
		}
		return d[a.length][b.length];
	}
	function suggestSimilar(word, candidates) {
		if (!candidates || candidates.length === 0) return "";
		candidates = Array.from(new Set(candidates));
		const searchingOptions = word.startsWith("--");
		if (searchingOptions) {
			word = word.slice(2);
			candidates = candidates.map((candidate) => candidate.slice(2));
		}
		let similar = [];
		let bestDistance = maxDistance;
		const minSimilarity = .4;
		candidates.forEach((candidate) => {
			if (candidate.length <= 1) return;
			const distance = editDistance(word, candidate);
			const length = Math.max(word.length, candidate.length);
			if ((length - distance) / length > minSimilarity) {
				if (distance < bestDistance) {
					bestDistance = distance;
					similar = [candidate];
				} else if (distance === bestDistance) similar.push(candidate);
			}
		});
		similar.sort((a, b) => a.localeCompare(b));
		if (searchingOptions) similar = similar.map((candidate) => `--${candidate}`);
		if (similar.length > 1) return `\n(Did you mean one of ${similar.join(", ")}?)`;
		if (similar.length === 1) return `\n(Did you mean ${similar[0]}?)`;
		return "";
	}
	exports.suggestSimilar = suggestSimilar;
}));
// node_modules/commander/lib/command.js
var require_command = __commonJSMin(((exports) => {
	const EventEmitter = require("node:events").EventEmitter;
	const childProcess = require("node:child_process");
	const path = require("node:path");
	const fs = require("node:fs");
	const process = require("node:process");
	const { Argument, humanReadableArgName } = require_argument();
	const { CommanderError } = require_error();
	const { Help, stripColor } = require_help();
	const { Option, DualOptions } = require_option();
	const { suggestSimilar } = require_suggestSimilar();
	function incrementNodeInspectorPort(args) {
		return args.map((arg) => {
			if (!arg.startsWith("--inspect")) return arg;
			let debugOption;
			let debugHost = "127.0.0.1";
			let debugPort = "9229";
			let match;
			if ((match = arg.match(/^(--inspect(-brk)?)$/)) !== null) debugOption = match[1];
			else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/)) !== null) {
				debugOption = match[1];
				if (/^\d+$/.test(match[3])) debugPort = match[3];
				else debugHost = match[3];
			} else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/)) !== null) {
				debugOption = match[1];
				debugHost = match[3];
				debugPort = match[4];
			}
			if (debugOption && debugPort !== "0") return `${debugOption}=${debugHost}:${parseInt(debugPort) + 1}`;
			return arg;
		});
	}
	function useColor() {
		if (process.env.NO_COLOR || process.env.FORCE_COLOR === "0" || process.env.FORCE_COLOR === "false") return false;
		if (process.env.FORCE_COLOR || process.env.CLICOLOR_FORCE !== void 0) return true;
	}
	exports.Command = class Command extends EventEmitter {
		constructor(name) {
			super();
			this.commands = [];
			this.options = [];
			this.parent = null;
			this._allowUnknownOption = false;
			this._allowExcessArguments = false;
			this.registeredArguments = [];
			this._args = this.registeredArguments;
			this.args = [];
			this.rawArgs = [];
			this.processedArgs = [];
			this._scriptPath = null;
			this._name = name || "";
			this._optionValues = {};
			this._optionValueSources = {};
			this._storeOptionsAsProperties = false;
			this._actionHandler = null;
			this._executableHandler = false;
			this._executableFile = null;
			this._executableDir = null;
			this._defaultCommandName = null;
			this._exitCallback = null;
			this._aliases = [];
			this._combineFlagAndOptionalValue = true;
			this._description = "";
			this._summary = "";
			this._argsDescription = void 0;
			this._enablePositionalOptions = false;
			this._passThroughOptions = false;
			this._lifeCycleHooks = {};
			this._showHelpAfterError = false;
			this._showSuggestionAfterError = true;
			this._savedState = null;
			this._outputConfiguration = {
				writeOut: (str) => process.stdout.write(str),
				writeErr: (str) => process.stderr.write(str),
				outputError: (str, write) => write(str),
				getOutHelpWidth: () => process.stdout.isTTY ? process.stdout.columns : void 0,
				getErrHelpWidth: () => process.stderr.isTTY ? process.stderr.columns : void 0,
				getOutHasColors: () => useColor() ?? (process.stdout.isTTY && process.stdout.hasColors?.()),
				getErrHasColors: () => useColor() ?? (process.stderr.isTTY && process.stderr.hasColors?.()),
				stripColor: (str) => stripColor(str)
			};
			this._hidden = false;
			this._helpOption = void 0;
			this._addImplicitHelpCommand = void 0;
			this._helpCommand = void 0;
			this._helpConfiguration = {};
			this._helpGroupHeading = void 0;
			this._defaultCommandGroup = void 0;
			this._defaultOptionGroup = void 0;
		}
		copyInheritedSettings(sourceCommand) {
			this._outputConfiguration = sourceCommand._outputConfiguration;
			this._helpOption = sourceCommand._helpOption;
			this._helpCommand = sourceCommand._helpCommand;
			this._helpConfiguration = sourceCommand._helpConfiguration;
			this._exitCallback = sourceCommand._exitCallback;
			this._storeOptionsAsProperties = sourceCommand._storeOptionsAsProperties;
			this._combineFlagAndOptionalValue = sourceCommand._combineFlagAndOptionalValue;
			this._allowExcessArguments = sourceCommand._allowExcessArguments;
			this._enablePositionalOptions = sourceCommand._enablePositionalOptions;
			this._showHelpAfterError = sourceCommand._showHelpAfterError;
			this._showSuggestionAfterError = sourceCommand._showSuggestionAfterError;
			return this;
		}
		_getCommandAndAncestors() {
			const result = [];
			for (let command = this; command; command = command.parent) result.push(command);
			return result;
		}
		command(nameAndArgs, actionOptsOrExecDesc, execOpts) {
			let desc = actionOptsOrExecDesc;
			let opts = execOpts;
			if (typeof desc === "object" && desc !== null) {
				opts = desc;
				desc = null;
			}
			opts = opts || {};
			const [, name, args] = nameAndArgs.match(/([^ ]+) *(.*)/);
			const cmd = this.createCommand(name);
			if (desc) {
				cmd.description(desc);
				cmd._executableHandler = true;
			}
			if (opts.isDefault) this._defaultCommandName = cmd._name;
			cmd._hidden = !!(opts.noHelp || opts.hidden);
			cmd._executableFile = opts.executableFile || null;
			if (args) cmd.arguments(args);
			this._registerCommand(cmd);
			cmd.parent = this;
			cmd.copyInheritedSettings(this);
			if (desc) return this;
			return cmd;
		}
		createCommand(name) {
			return new Command(name);
		}
		createHelp() {
			return Object.assign(new Help(), this.configureHelp());
		}
		configureHelp(configuration) {
			if (configuration === void 0) return this._helpConfiguration;
			this._helpConfiguration = configuration;
			return this;
		}
		configureOutput(configuration) {
			if (configuration === void 0) return this._outputConfiguration;
			this._outputConfiguration = {
				...this._outputConfiguration,
				...configuration
			};
			return this;
		}
		showHelpAfterError(displayHelp = true) {
			if (typeof displayHelp !== "string") displayHelp = !!displayHelp;
			this._showHelpAfterError = displayHelp;
			return this;
		}
		showSuggestionAfterError(displaySuggestion = true) {
			this._showSuggestionAfterError = !!displaySuggestion;
			return this;
		}
		addCommand(cmd, opts) {
			if (!cmd._name) throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);
			opts = opts || {};
			if (opts.isDefault) this._defaultCommandName = cmd._name;
			if (opts.noHelp || opts.hidden) cmd._hidden = true;
			this._registerCommand(cmd);
			cmd.parent = this;
			cmd._checkForBrokenPassThrough();
			return this;
		}
		createArgument(name, description) {
			return new Argument(name, description);
		}
		argument(name, description, parseArg, defaultValue) {
			const argument = this.createArgument(name, description);
			if (typeof parseArg === "function") argument.default(defaultValue).argParser(parseArg);
			else argument.default(parseArg);
			this.addArgument(argument);
			return this;
		}
		arguments(names) {
			names.trim().split(/ +/).forEach((detail) => {
				this.argument(detail);
			});
			return this;
		}
		addArgument(argument) {
			const previousArgument = this.registeredArguments.slice(-1)[0];
			if (previousArgument?.variadic) throw new Error(`only the last argument can be variadic '${previousArgument.name()}'`);
			if (argument.required && argument.defaultValue !== void 0 && argument.parseArg === void 0) throw new Error(`a default value for a required argument is never used: '${argument.name()}'`);
			this.registeredArguments.push(argument);
			return this;
		}
		helpCommand(enableOrNameAndArgs, description) {
			if (typeof enableOrNameAndArgs === "boolean") {
				this._addImplicitHelpCommand = enableOrNameAndArgs;
				if (enableOrNameAndArgs && this._defaultCommandGroup) this._initCommandGroup(this._getHelpCommand());
				return this;
			}
			const [, helpName, helpArgs] = (enableOrNameAndArgs ?? "help [command]").match(/([^ ]+) *(.*)/);
			const helpDescription = description ?? "display help for command";
			const helpCommand = this.createCommand(helpName);
			helpCommand.helpOption(false);
			if (helpArgs) helpCommand.arguments(helpArgs);
			if (helpDescription) helpCommand.description(helpDescription);
			this._addImplicitHelpCommand = true;
			this._helpCommand = helpCommand;
			if (enableOrNameAndArgs || description) this._initCommandGroup(helpCommand);
			return this;
		}
		addHelpCommand(helpCommand, deprecatedDescription) {
			if (typeof helpCommand !== "object") {
				this.helpCommand(helpCommand, deprecatedDescription);
				return this;
			}
			this._addImplicitHelpCommand = true;
			this._helpCommand = helpCommand;
			this._initCommandGroup(helpCommand);
			return this;
		}
		_getHelpCommand() {
			if (this._addImplicitHelpCommand ?? (this.commands.length && !this._actionHandler && !this._findCommand("help"))) {
				if (this._helpCommand === void 0) this.helpCommand(void 0, void 0);
				return this._helpCommand;
			}
			return null;
		}
		hook(event, listener) {
			const allowedValues = [
				"preSubcommand",
				"preAction",
				"postAction"
			];
			if (!allowedValues.includes(event)) throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);
			if (this._lifeCycleHooks[event]) this._lifeCycleHooks[event].push(listener);
			else this._lifeCycleHooks[event] = [listener];
			return this;
		}
		exitOverride(fn) {
			if (fn) this._exitCallback = fn;
			else this._exitCallback = (err) => {
				if (err.code !== "commander.executeSubCommandAsync") throw err;
			};
			return this;
		}
		_exit(exitCode, code, message) {
			if (this._exitCallback) this._exitCallback(new CommanderError(exitCode, code, message));
			process.exit(exitCode);
		}
		action(fn) {
			const listener = (args) => {
				const expectedArgsCount = this.registeredArguments.length;
				const actionArgs = args.slice(0, expectedArgsCount);
				if (this._storeOptionsAsProperties) actionArgs[expectedArgsCount] = this;
				else actionArgs[expectedArgsCount] = this.opts();
				actionArgs.push(this);
				return fn.apply(this, actionArgs);
			};
			this._actionHandler = listener;
			return this;
		}
		createOption(flags, description) {
			return new Option(flags, description);
		}
		_callParseArg(target, value, previous, invalidArgumentMessage) {
			try {
				return target.parseArg(value, previous);
			} catch (err) {
				if (err.code === "commander.invalidArgument") {
					const message = `${invalidArgumentMessage} ${err.message}`;
					this.error(message, {
						exitCode: err.exitCode,
						code: err.code
					});
				}
				throw err;
			}
		}
		_registerOption(option) {
			const matchingOption = option.short && this._findOption(option.short) || option.long && this._findOption(option.long);
			if (matchingOption) {
				const matchingFlag = option.long && this._findOption(option.long) ? option.long : option.short;
				throw new Error(`Cannot add option '${option.flags}'${this._name && ` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`);
			}
			this._initOptionGroup(option);
			this.options.push(option);
		}
		_registerCommand(command) {
			const knownBy = (cmd) => {
				return [cmd.name()].concat(cmd.aliases());
			};
			const alreadyUsed = knownBy(command).find((name) => this._findCommand(name));
			if (alreadyUsed) {
				const existingCmd = knownBy(this._findCommand(alreadyUsed)).join("|");
				const newCmd = knownBy(command).join("|");
				throw new Error(`cannot add command '${newCmd}' as already have command '${existingCmd}'`);
			}
			this._initCommandGroup(command);
			this.commands.push(command);
		}
		addOption(option) {
			this._registerOption(option);
			const oname = option.name();
			const name = option.attributeName();
			if (option.negate) {
				const positiveLongFlag = option.long.replace(/^--no-/, "--");
				if (!this._findOption(positiveLongFlag)) this.setOptionValueWithSource(name, option.defaultValue === void 0 ? true : option.defaultValue, "default");
			} else if (option.defaultValue !== void 0) this.setOptionValueWithSource(name, option.defaultValue, "default");
			const handleOptionValue = (val, invalidValueMessage, valueSource) => {
				if (val == null && option.presetArg !== void 0) val = option.presetArg;
				const oldValue = this.getOptionValue(name);
				if (val !== null && option.parseArg) val = this._callParseArg(option, val, oldValue, invalidValueMessage);
				else if (val !== null && option.variadic) val = option._collectValue(val, oldValue);
				if (val == null) {
					if (option.negate) val = false;
					else if (option.isBoolean() || option.optional) val = true;
					else val = "";
				}
				this.setOptionValueWithSource(name, val, valueSource);
			};
			this.on("option:" + oname, (val) => {
				const invalidValueMessage = `error: option '${option.flags}' argument '${val}' is invalid.`;
				handleOptionValue(val, invalidValueMessage, "cli");
			});
			if (option.envVar) this.on("optionEnv:" + oname, (val) => {
				const invalidValueMessage = `error: option '${option.flags}' value '${val}' from env '${option.envVar}' is invalid.`;
				handleOptionValue(val, invalidValueMessage, "env");
			});
			return this;
		}
		_optionEx(config, flags, description, fn, defaultValue) {
			if (typeof flags === "object" && flags instanceof Option) throw new Error("To add an Option object use addOption() instead of option() or requiredOption()");
			const option = this.createOption(flags, description);
			option.makeOptionMandatory(!!config.mandatory);
			if (typeof fn === "function") option.default(defaultValue).argParser(fn);
			else if (fn instanceof RegExp) {
				const regex = fn;
				fn = (val, def) => {
					const m = regex.exec(val);
					return m ? m[0] : def;
				};
				option.default(defaultValue).argParser(fn);
			} else option.default(fn);
			return this.addOption(option);
		}
		option(flags, description, parseArg, defaultValue) {
			return this._optionEx({}, flags, description, parseArg, defaultValue);
		}
		requiredOption(flags, description, parseArg, defaultValue) {
			return this._optionEx({ mandatory: true }, flags, description, parseArg, defaultValue);
		}
		combineFlagAndOptionalValue(combine = true) {
			this._combineFlagAndOptionalValue = !!combine;
			return this;
		}
		allowUnknownOption(allowUnknown = true) {
			this._allowUnknownOption = !!allowUnknown;
			return this;
		}
		allowExcessArguments(allowExcess = true) {
			this._allowExcessArguments = !!allowExcess;
			return this;
		}
		enablePositionalOptions(positional = true) {
			this._enablePositionalOptions = !!positional;
			return this;
		}
		passThroughOptions(passThrough = true) {
			this._passThroughOptions = !!passThrough;
			this._checkForBrokenPassThrough();
			return this;
		}
		_checkForBrokenPassThrough() {
			if (this.parent && this._passThroughOptions && !this.parent._enablePositionalOptions) throw new Error(`passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`);
		}
		storeOptionsAsProperties(storeAsProperties = true) {
			if (this.options.length) throw new Error("call .storeOptionsAsProperties() before adding options");
			if (Object.keys(this._optionValues).length) throw new Error("call .storeOptionsAsProperties() before setting option values");
			this._storeOptionsAsProperties = !!storeAsProperties;
			return this;
		}
		getOptionValue(key) {
			if (this._storeOptionsAsProperties) return this[key];
			return this._optionValues[key];
		}
		setOptionValue(key, value) {
			return this.setOptionValueWithSource(key, value, void 0);
		}
		setOptionValueWithSource(key, value, source) {
			if (this._storeOptionsAsProperties) this[key] = value;
			else this._optionValues[key] = value;
			this._optionValueSources[key] = source;
			return this;
		}
		getOptionValueSource(key) {
			return this._optionValueSources[key];
		}
		getOptionValueSourceWithGlobals(key) {
			let source;
			this._getCommandAndAncestors().forEach((cmd) => {
				if (cmd.getOptionValueSource(key) !== void 0) source = cmd.getOptionValueSource(key);
			});
			return source;
		}
		_prepareUserArgs(argv, parseOptions) {
			if (argv !== void 0 && !Array.isArray(argv)) throw new Error("first parameter to parse must be array or undefined");
			parseOptions = parseOptions || {};
			if (argv === void 0 && parseOptions.from === void 0) {
				if (process.versions?.electron) parseOptions.from = "electron";
				const execArgv = process.execArgv ?? [];
				if (execArgv.includes("-e") || execArgv.includes("--eval") || execArgv.includes("-p") || execArgv.includes("--print")) parseOptions.from = "eval";
			}
			if (argv === void 0) argv = process.argv;
			this.rawArgs = argv.slice();
			let userArgs;
			switch (parseOptions.from) {
				case void 0:
				case "node":
					this._scriptPath = argv[1];
					userArgs = argv.slice(2);
					break;
				case "electron":
					if (process.defaultApp) {
						this._scriptPath = argv[1];
						userArgs = argv.slice(2);
					} else userArgs = argv.slice(1);
					break;
				case "user":
					userArgs = argv.slice(0);
					break;
				case "eval":
					userArgs = argv.slice(1);
					break;
				default: throw new Error(`unexpected parse option { from: '${parseOptions.from}' }`);
			}
			if (!this._name && this._scriptPath) this.nameFromFilename(this._scriptPath);
			this._name = this._name || "program";
			return userArgs;
		}
		parse(argv, parseOptions) {
			this._prepareForParse();
			const userArgs = this._prepareUserArgs(argv, parseOptions);
			this._parseCommand([], userArgs);
			return this;
		}
		async parseAsync(argv, parseOptions) {
			this._prepareForParse();
			const userArgs = this._prepareUserArgs(argv, parseOptions);
			await this._parseCommand([], userArgs);
			return this;
		}
		_prepareForParse() {
			if (this._savedState === null) this.saveStateBeforeParse();
			else this.restoreStateBeforeParse();
		}
		saveStateBeforeParse() {
			this._savedState = {
				_name: this._name,
				_optionValues: { ...this._optionValues },
				_optionValueSources: { ...this._optionValueSources }
			};
		}
		restoreStateBeforeParse() {
			if (this._storeOptionsAsProperties) throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);
			this._name = this._savedState._name;
			this._scriptPath = null;
			this.rawArgs = [];
			this._optionValues = { ...this._savedState._optionValues };
			this._optionValueSources = { ...this._savedState._optionValueSources };
			this.args = [];
			this.processedArgs = [];
		}
		_checkForMissingExecutable(executableFile, executableDir, subcommandName) {
			if (fs.existsSync(executableFile)) return;
			const executableMissing = `'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDir ? `searched for local subcommand relative to directory '${executableDir}'` : "no directory for search for local subcommand, use .executableDir() to supply a custom directory"}`;
			throw new Error(executableMissing);
		}
		_executeSubCommand(subcommand, args) {
			args = args.slice();
			let launchWithNode = false;
			const sourceExt = [
				".js",
				".ts",
				".tsx",
				".mjs",
				".cjs"
			];
			function findFile(baseDir, baseName) {
				const localBin = path.resolve(baseDir, baseName);
				if (fs.existsSync(localBin)) return localBin;
				if (sourceExt.includes(path.extname(baseName))) return void 0;
				const foundExt = sourceExt.find((ext) => fs.existsSync(`${localBin}${ext}`));
				if (foundExt) return `${localBin}${foundExt}`;
			}
			this._checkForMissingMandatoryOptions();
			this._checkForConflictingOptions();
			let executableFile = subcommand._executableFile || `${this._name}-${subcommand._name}`;
			let executableDir = this._executableDir || "";
			if (this._scriptPath) {
				let resolvedScriptPath;
				try {
					resolvedScriptPath = fs.realpathSync(this._scriptPath);
				} catch {
					resolvedScriptPath = this._scriptPath;
				}
				executableDir = path.resolve(path.dirname(resolvedScriptPath), executableDir);
			}
			if (executableDir) {
				let localFile = findFile(executableDir, executableFile);
				if (!localFile && !subcommand._executableFile && this._scriptPath) {
					const legacyName = path.basename(this._scriptPath, path.extname(this._scriptPath));
					if (legacyName !== this._name) localFile = findFile(executableDir, `${legacyName}-${subcommand._name}`);
				}
				executableFile = localFile || executableFile;
			}
			launchWithNode = sourceExt.includes(path.extname(executableFile));
			let proc;
			if (process.platform !== "win32") {
				if (launchWithNode) {
					args.unshift(executableFile);
					args = incrementNodeInspectorPort(process.execArgv).concat(args);
					proc = childProcess.spawn(process.argv[0], args, { stdio: "inherit" });
				} else proc = childProcess.spawn(executableFile, args, { stdio: "inherit" });
			} else {
				this._checkForMissingExecutable(executableFile, executableDir, subcommand._name);
				args.unshift(executableFile);
				args = incrementNodeInspectorPort(process.execArgv).concat(args);
				proc = childProcess.spawn(process.execPath, args, { stdio: "inherit" });
			}
			if (!proc.killed) [
				"SIGUSR1",
				"SIGUSR2",
				"SIGTERM",
				"SIGINT",
				"SIGHUP"
			].forEach((signal) => {
				process.on(signal, () => {
					if (proc.killed === false && proc.exitCode === null) proc.kill(signal);
				});
			});
			const exitCallback = this._exitCallback;
			proc.on("close", (code) => {
				code = code ?? 1;
				if (!exitCallback) process.exit(code);
				else exitCallback(new CommanderError(code, "commander.executeSubCommandAsync", "(close)"));
			});
			proc.on("error", (err) => {
				if (err.code === "ENOENT") this._checkForMissingExecutable(executableFile, executableDir, subcommand._name);
				else if (err.code === "EACCES") throw new Error(`'${executableFile}' not executable`);
				if (!exitCallback) process.exit(1);
				else {
					const wrappedError = new CommanderError(1, "commander.executeSubCommandAsync", "(error)");
					wrappedError.nestedError = err;
					exitCallback(wrappedError);
				}
			});
			this.runningCommand = proc;
		}
		_dispatchSubcommand(commandName, operands, unknown) {
			const subCommand = this._findCommand(commandName);
			if (!subCommand) this.help({ error: true });
			subCommand._prepareForParse();
			let promiseChain;
			promiseChain = this._chainOrCallSubCommandHook(promiseChain, subCommand, "preSubcommand");
			promiseChain = this._chainOrCall(promiseChain, () => {
				if (subCommand._executableHandler) this._executeSubCommand(subCommand, operands.concat(unknown));
				else return subCommand._parseCommand(operands, unknown);
			});
			return promiseChain;
		}
		_dispatchHelpCommand(subcommandName) {
			if (!subcommandName) this.help();
			const subCommand = this._findCommand(subcommandName);
			if (subCommand && !subCommand._executableHandler) subCommand.help();
			return this._dispatchSubcommand(subcommandName, [], [this._getHelpOption()?.long ?? this._getHelpOption()?.short ?? "--help"]);
		}
		_checkNumberOfArguments() {
			this.registeredArguments.forEach((arg, i) => {
				if (arg.required && this.args[i] == null) this.missingArgument(arg.name());
			});
			if (this.registeredArguments.length > 0 && this.registeredArguments[this.registeredArguments.length - 1].variadic) return;
			if (this.args.length > this.registeredArguments.length) this._excessArguments(this.args);
		}
		_processArguments() {
			const myParseArg = (argument, value, previous) => {
				let parsedValue = value;
				if (value !== null && argument.parseArg) {
					const invalidValueMessage = `error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;
					parsedValue = this._callParseArg(argument, value, previous, invalidValueMessage);
				}
				return parsedValue;
			};
			this._checkNumberOfArguments();
			const processedArgs = [];
			this.registeredArguments.forEach((declaredArg, index) => {
				let value = declaredArg.defaultValue;
				if (declaredArg.variadic) {
					if (index < this.args.length) {
						value = this.args.slice(index);
						if (declaredArg.parseArg) value = value.reduce((processed, v) => {
							return myParseArg(declaredArg, v, processed);
						}, declaredArg.defaultValue);
					} else if (value === void 0) value = [];
				} else if (index < this.args.length) {
					value = this.args[index];
					if (declaredArg.parseArg) value = myParseArg(declaredArg, value, declaredArg.defaultValue);
				}
				processedArgs[index] = value;
			});
			this.processedArgs = processedArgs;
		}
		_chainOrCall(promise, fn) {
			if (promise?.then && typeof promise.then === "function") return promise.then(() => fn());
			return fn();
		}
		_chainOrCallHooks(promise, event) {
			let result = promise;
			const hooks = [];
			this._getCommandAndAncestors().reverse().filter((cmd) => cmd._lifeCycleHooks[event] !== void 0).forEach((hookedCommand) => {
				hookedCommand._lifeCycleHooks[event].forEach((callback) => {
					hooks.push({
						hookedCommand,
						callback
					});
				});
			});
			if (event === "postAction") hooks.reverse();
			hooks.forEach((hookDetail) => {
				result = this._chainOrCall(result, () => {
					return hookDetail.callback(hookDetail.hookedCommand, this);
				});
			});
			return result;
		}
		_chainOrCallSubCommandHook(promise, subCommand, event) {
			let result = promise;
			if (this._lifeCycleHooks[event] !== void 0) this._lifeCycleHooks[event].forEach((hook) => {
				result = this._chainOrCall(result, () => {
					return hook(this, subCommand);
				});
			});
			return result;
		}
		_parseCommand(operands, unknown) {
			const parsed = this.parseOptions(unknown);
			this._parseOptionsEnv();
			this._parseOptionsImplied();
			operands = operands.concat(parsed.operands);
			unknown = parsed.unknown;
			this.args = operands.concat(unknown);
			if (operands && this._findCommand(operands[0])) return this._dispatchSubcommand(operands[0], operands.slice(1), unknown);
			if (this._getHelpCommand() && operands[0] === this._getHelpCommand().name()) return this._dispatchHelpCommand(operands[1]);
			if (this._defaultCommandName) {
				this._outputHelpIfRequested(unknown);
				return this._dispatchSubcommand(this._defaultCommandName, operands, unknown);
			}
			if (this.commands.length && this.args.length === 0 && !this._actionHandler && !this._defaultCommandName) this.help({ error: true });
			this._outputHelpIfRequested(parsed.unknown);
			this._checkForMissingMandatoryOptions();
			this._checkForConflictingOptions();
			const checkForUnknownOptions = () => {
				if (parsed.unknown.length > 0) this.unknownOption(parsed.unknown[0]);
			};
			const commandEvent = `command:${this.name()}`;
			if (this._actionHandler) {
				checkForUnknownOptions();
				this._processArguments();
				let promiseChain;
				promiseChain = this._chainOrCallHooks(promiseChain, "preAction");
				promiseChain = this._chainOrCall(promiseChain, () => this._actionHandler(this.processedArgs));
				if (this.parent) promiseChain = this._chainOrCall(promiseChain, () => {
					this.parent.emit(commandEvent, operands, unknown);
				});
				promiseChain = this._chainOrCallHooks(promiseChain, "postAction");
				return promiseChain;
			}
			if (this.parent?.listenerCount(commandEvent)) {
				checkForUnknownOptions();
				this._processArguments();
				this.parent.emit(commandEvent, operands, unknown);
			} else if (operands.length) {
				if (this._findCommand("*")) return this._dispatchSubcommand("*", operands, unknown);
				if (this.listenerCount("command:*")) this.emit("command:*", operands, unknown);
				else if (this.commands.length) this.unknownCommand();
				else {
					checkForUnknownOptions();
					this._processArguments();
				}
			} else if (this.commands.length) {
				checkForUnknownOptions();
				this.help({ error: true });
			} else {
				checkForUnknownOptions();
				this._processArguments();
			}
		}
		_findCommand(name) {
			if (!name) return void 0;
			return this.commands.find((cmd) => cmd._name === name || cmd._aliases.includes(name));
		}
		_findOption(arg) {
			return this.options.find((option) => option.is(arg));
		}
		_checkForMissingMandatoryOptions() {
			this._getCommandAndAncestors().forEach((cmd) => {
				cmd.options.forEach((anOption) => {
					if (anOption.mandatory && cmd.getOptionValue(anOption.attributeName()) === void 0) cmd.missingMandatoryOptionValue(anOption);
				});
			});
		}
		_checkForConflictingLocalOptions() {
			const definedNonDefaultOptions = this.options.filter((option) => {
				const optionKey = option.attributeName();
				if (this.getOptionValue(optionKey) === void 0) return false;
				return this.getOptionValueSource(optionKey) !== "default";
			});
			definedNonDefaultOptions.filter((option) => option.conflictsWith.length > 0).forEach((option) => {
				const conflictingAndDefined = definedNonDefaultOptions.find((defined) => option.conflictsWith.includes(defined.attributeName()));
				if (conflictingAndDefined) this._conflictingOption(option, conflictingAndDefined);
			});
		}
		_checkForConflictingOptions() {
			this._getCommandAndAncestors().forEach((cmd) => {
				cmd._checkForConflictingLocalOptions();
			});
		}
		parseOptions(args) {
			const operands = [];
			const unknown = [];
			let dest = operands;
			function maybeOption(arg) {
				return arg.length > 1 && arg[0] === "-";
			}
			const negativeNumberArg = (arg) => {
				if (!/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(arg)) return false;
				return !this._getCommandAndAncestors().some((cmd) => cmd.options.map((opt) => opt.short).some((short) => /^-\d$/.test(short)));
			};
			let activeVariadicOption = null;
			let activeGroup = null;
			let i = 0;
			while (i < args.length || activeGroup) {
				const arg = activeGroup ?? args[i++];
				activeGroup = null;
				if (arg === "--") {
					if (dest === unknown) dest.push(arg);
					dest.push(...args.slice(i));
					break;
				}
				if (activeVariadicOption && (!maybeOption(arg) || negativeNumberArg(arg))) {
					this.emit(`option:${activeVariadicOption.name()}`, arg);
					continue;
				}
				activeVariadicOption = null;
				if (maybeOption(arg)) {
					const option = this._findOption(arg);
					if (option) {
						if (option.required) {
							const value = args[i++];
							if (value === void 0) this.optionMissingArgument(option);
							this.emit(`option:${option.name()}`, value);
						} else if (option.optional) {
							let value = null;
							if (i < args.length && (!maybeOption(args[i]) || negativeNumberArg(args[i]))) value = args[i++];
							this.emit(`option:${option.name()}`, value);
						} else this.emit(`option:${option.name()}`);
						activeVariadicOption = option.variadic ? option : null;
						continue;
					}
				}
				if (arg.length > 2 && arg[0] === "-" && arg[1] !== "-") {
					const option = this._findOption(`-${arg[1]}`);
					if (option) {
						if (option.required || option.optional && this._combineFlagAndOptionalValue) this.emit(`option:${option.name()}`, arg.slice(2));
						else {
							this.emit(`option:${option.name()}`);
							activeGroup = `-${arg.slice(2)}`;
						}
						continue;
					}
				}
				if (/^--[^=]+=/.test(arg)) {
					const index = arg.indexOf("=");
					const option = this._findOption(arg.slice(0, index));
					if (option && (option.required || option.optional)) {
						this.emit(`option:${option.name()}`, arg.slice(index + 1));
						continue;
					}
				}
				if (dest === operands && maybeOption(arg) && !(this.commands.length === 0 && negativeNumberArg(arg))) dest = unknown;
				if ((this._enablePositionalOptions || this._passThroughOptions) && operands.length === 0 && unknown.length === 0) {
					if (this._findCommand(arg)) {
						operands.push(arg);
						unknown.push(...args.slice(i));
						break;
					} else if (this._getHelpCommand() && arg === this._getHelpCommand().name()) {
						operands.push(arg, ...args.slice(i));
						break;
					} else if (this._defaultCommandName) {
						unknown.push(arg, ...args.slice(i));
						break;
					}
				}
				if (this._passThroughOptions) {
					dest.push(arg, ...args.slice(i));
					break;
				}
				dest.push(arg);
			}
			return {
				operands,
				unknown
			};
		}
		opts() {
			if (this._storeOptionsAsProperties) {
				const result = {};
				const len = this.options.length;
				for (let i = 0; i < len; i++) {
					const key = this.options[i].attributeName();
					result[key] = key === this._versionOptionName ? this._version : this[key];
				}
				return result;
			}
			return this._optionValues;
		}
		optsWithGlobals() {
			return this._getCommandAndAncestors().reduce((combinedOptions, cmd) => Object.assign(combinedOptions, cmd.opts()), {});
		}
		error(message, errorOptions) {
			this._outputConfiguration.outputError(`${message}\n`, this._outputConfiguration.writeErr);
			if (typeof this._showHelpAfterError === "string") this._outputConfiguration.writeErr(`${this._showHelpAfterError}\n`);
			else if (this._showHelpAfterError) {
				this._outputConfiguration.writeErr("\n");
				this.outputHelp({ error: true });
			}
			const config = errorOptions || {};
			const exitCode = config.exitCode || 1;
			const code = config.code || "commander.error";
			this._exit(exitCode, code, message);
		}
		_parseOptionsEnv() {
			this.options.forEach((option) => {
				if (option.envVar && option.envVar in process.env) {
					const optionKey = option.attributeName();
					if (this.getOptionValue(optionKey) === void 0 || [
						"default",
						"config",
						"env"
					].includes(this.getOptionValueSource(optionKey))) {
						if (option.required || option.optional) this.emit(`optionEnv:${option.name()}`, process.env[option.envVar]);
						else this.emit(`optionEnv:${option.name()}`);
					}
				}
			});
		}
		_parseOptionsImplied() {
			const dualHelper = new DualOptions(this.options);
			const hasCustomOptionValue = (optionKey) => {
				return this.getOptionValue(optionKey) !== void 0 && !["default", "implied"].includes(this.getOptionValueSource(optionKey));
			};
			this.options.filter((option) => option.implied !== void 0 && hasCustomOptionValue(option.attributeName()) && dualHelper.valueFromOption(this.getOptionValue(option.attributeName()), option)).forEach((option) => {
				Object.keys(option.implied).filter((impliedKey) => !hasCustomOptionValue(impliedKey)).forEach((impliedKey) => {
					this.setOptionValueWithSource(impliedKey, option.implied[impliedKey], "implied");
				});
			});
		}
		missingArgument(name) {
			const message = `error: missing required argument '${name}'`;
			this.error(message, { code: "commander.missingArgument" });
		}
		optionMissingArgument(option) {
			const message = `error: option '${option.flags}' argument missing`;
			this.error(message, { code: "commander.optionMissingArgument" });
		}
		missingMandatoryOptionValue(option) {
			const message = `error: required option '${option.flags}' not specified`;
			this.error(message, { code: "commander.missingMandatoryOptionValue" });
		}
		_conflictingOption(option, conflictingOption) {
			const findBestOptionFromValue = (option) => {
				const optionKey = option.attributeName();
				const optionValue = this.getOptionValue(optionKey);
				const negativeOption = this.options.find((target) => target.negate && optionKey === target.attributeName());
				const positiveOption = this.options.find((target) => !target.negate && optionKey === target.attributeName());
				if (negativeOption && (negativeOption.presetArg === void 0 && optionValue === false || negativeOption.presetArg !== void 0 && optionValue === negativeOption.presetArg)) return negativeOption;
				return positiveOption || option;
			};
			const getErrorMessage = (option) => {
				const bestOption = findBestOptionFromValue(option);
				const optionKey = bestOption.attributeName();
				if (this.getOptionValueSource(optionKey) === "env") return `environment variable '${bestOption.envVar}'`;
				return `option '${bestOption.flags}'`;
			};
			const message = `error: ${getErrorMessage(option)} cannot be used with ${getErrorMessage(conflictingOption)}`;
			this.error(message, { code: "commander.conflictingOption" });
		}
		unknownOption(flag) {
			if (this._allowUnknownOption) return;
			let suggestion = "";
			if (flag.startsWith("--") && this._showSuggestionAfterError) {
				let candidateFlags = [];
				let command = this;
				do {
					const moreFlags = command.createHelp().visibleOptions(command).filter((option) => option.long).map((option) => option.long);
					candidateFlags = candidateFlags.concat(moreFlags);
					command = command.parent;
				} while (command && !command._enablePositionalOptions);
				suggestion = suggestSimilar(flag, candidateFlags);
			}
			const message = `error: unknown option '${flag}'${suggestion}`;
			this.error(message, { code: "commander.unknownOption" });
		}
		_excessArguments(receivedArgs) {
			if (this._allowExcessArguments) return;
			const expected = this.registeredArguments.length;
			const s = expected === 1 ? "" : "s";
			const message = `error: too many arguments${this.parent ? ` for '${this.name()}'` : ""}. Expected ${expected} argument${s} but got ${receivedArgs.length}.`;
			this.error(message, { code: "commander.excessArguments" });
		}
		unknownCommand() {
			const unknownName = this.args[0];
			let suggestion = "";
			if (this._showSuggestionAfterError) {
				const candidateNames = [];
				this.createHelp().visibleCommands(this).forEach((command) => {
					candidateNames.push(command.name());
					if (command.alias()) candidateNames.push(command.alias());
				});
				suggestion = suggestSimilar(unknownName, candidateNames);
			}
			const message = `error: unknown command '${unknownName}'${suggestion}`;
			this.error(message, { code: "commander.unknownCommand" });
		}
		version(str, flags, description) {
			if (str === void 0) return this._version;
			this._version = str;
			flags = flags || "-V, --version";
			description = description || "output the version number";
			const versionOption = this.createOption(flags, description);
			this._versionOptionName = versionOption.attributeName();
			this._registerOption(versionOption);
			this.on("option:" + versionOption.name(), () => {
				this._outputConfiguration.writeOut(`${str}\n`);
				this._exit(0, "commander.version", str);
			});
			return this;
		}
		description(str, argsDescription) {
			if (str === void 0 && argsDescription === void 0) return this._description;
			this._description = str;
			if (argsDescription) this._argsDescription = argsDescription;
			return this;
		}
		summary(str) {
			if (str === void 0) return this._summary;
			this._summary = str;
			return this;
		}
		alias(alias) {
			if (alias === void 0) return this._aliases[0];
			let command = this;
			if (this.commands.length !== 0 && this.commands[this.commands.length - 1]._executableHandler) command = this.commands[this.commands.length - 1];
			if (alias === command._name) throw new Error("Command alias can't be the same as its name");
			const matchingCommand = this.parent?._findCommand(alias);
			if (matchingCommand) {
				const existingCmd = [matchingCommand.name()].concat(matchingCommand.aliases()).join("|");
				throw new Error(`cannot add alias '${alias}' to command '${this.name()}' as already have command '${existingCmd}'`);
			}
			command._aliases.push(alias);
			return this;
		}
		aliases(aliases) {
			if (aliases === void 0) return this._aliases;
			aliases.forEach((alias) => this.alias(alias));
			return this;
		}
		usage(str) {
			if (str === void 0) {
				if (this._usage) return this._usage;
				const args = this.registeredArguments.map((arg) => {
					return humanReadableArgName(arg);
				});
				return [].concat(this.options.length || this._helpOption !== null ? "[options]" : [], this.commands.length ? "[command]" : [], this.registeredArguments.length ? args : []).join(" ");
			}
			this._usage = str;
			return this;
		}
		name(str) {
			if (str === void 0) return this._name;
			this._name = str;
			return this;
		}
		helpGroup(heading) {
			if (heading === void 0) return this._helpGroupHeading ?? "";
			this._helpGroupHeading = heading;
			return this;
		}
		commandsGroup(heading) {
			if (heading === void 0) return this._defaultCommandGroup ?? "";
			this._defaultCommandGroup = heading;
			return this;
		}
		optionsGroup(heading) {
			if (heading === void 0) return this._defaultOptionGroup ?? "";
			this._defaultOptionGroup = heading;
			return this;
		}
		_initOptionGroup(option) {
			if (this._defaultOptionGroup && !option.helpGroupHeading) option.helpGroup(this._defaultOptionGroup);
		}
		_initCommandGroup(cmd) {
			if (this._defaultCommandGroup && !cmd.helpGroup()) cmd.helpGroup(this._defaultCommandGroup);
		}
		nameFromFilename(filename) {
			this._name = path.basename(filename, path.extname(filename));
			return this;
		}
		executableDir(path) {
			if (path === void 0) return this._executableDir;
			this._executableDir = path;
			return this;
		}
		helpInformation(contextOptions) {
			const helper = this.createHelp();
			const context = this._getOutputContext(contextOptions);
			helper.prepareContext({
				error: context.error,
				helpWidth: context.helpWidth,
				outputHasColors: context.hasColors
			});
			const text = helper.formatHelp(this, helper);
			if (context.hasColors) return text;
			return this._outputConfiguration.stripColor(text);
		}
		_getOutputContext(contextOptions) {
			contextOptions = contextOptions || {};
			const error = !!contextOptions.error;
			let baseWrite;
			let hasColors;
			let helpWidth;
			if (error) {
				baseWrite = (str) => this._outputConfiguration.writeErr(str);
				hasColors = this._outputConfiguration.getErrHasColors();
				helpWidth = this._outputConfiguration.getErrHelpWidth();
			} else {
				baseWrite = (str) => this._outputConfiguration.writeOut(str);
				hasColors = this._outputConfiguration.getOutHasColors();
				helpWidth = this._outputConfiguration.getOutHelpWidth();
			}
			const write = (str) => {
				if (!hasColors) str = this._outputConfiguration.stripColor(str);
				return baseWrite(str);
			};
			return {
				error,
				write,
				hasColors,
				helpWidth
			};
		}
		outputHelp(contextOptions) {
			let deprecatedCallback;
			if (typeof contextOptions === "function") {
				deprecatedCallback = contextOptions;
				contextOptions = void 0;
			}
			const outputContext = this._getOutputContext(contextOptions);
			const eventContext = {
				error: outputContext.error,
				write: outputContext.write,
				command: this
			};
			this._getCommandAndAncestors().reverse().forEach((command) => command.emit("beforeAllHelp", eventContext));
			this.emit("beforeHelp", eventContext);
			let helpInformation = this.helpInformation({ error: outputContext.error });
			if (deprecatedCallback) {
				helpInformation = deprecatedCallback(helpInformation);
				if (typeof helpInformation !== "string" && !Buffer.isBuffer(helpInformation)) throw new Error("outputHelp callback must return a string or a Buffer");
			}
			outputContext.write(helpInformation);
			if (this._getHelpOption()?.long) this.emit(this._getHelpOption().long);
			this.emit("afterHelp", eventContext);
			this._getCommandAndAncestors().forEach((command) => command.emit("afterAllHelp", eventContext));
		}
		helpOption(flags, description) {
			if (typeof flags === "boolean") {
				if (flags) {
					if (this._helpOption === null) this._helpOption = void 0;
					if (this._defaultOptionGroup) this._initOptionGroup(this._getHelpOption());
				} else this._helpOption = null;
				return this;
			}
			this._helpOption = this.createOption(flags ?? "-h, --help", description ?? "display help for command");
			if (flags || description) this._initOptionGroup(this._helpOption);
			return this;
		}
		_getHelpOption() {
			if (this._helpOption === void 0) this.helpOption(void 0, void 0);
			return this._helpOption;
		}
		addHelpOption(option) {
			this._helpOption = option;
			this._initOptionGroup(option);
			return this;
		}
		help(contextOptions) {
			this.outputHelp(contextOptions);
			let exitCode = Number(process.exitCode ?? 0);
			if (exitCode === 0 && contextOptions && typeof contextOptions !== "function" && contextOptions.error) exitCode = 1;
			this._exit(exitCode, "commander.help", "(outputHelp)");
		}
		addHelpText(position, text) {
			const allowedValues = [
				"beforeAll",
				"before",
				"after",
				"afterAll"
			];
			if (!allowedValues.includes(position)) throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);
			const helpEvent = `${position}Help`;
			this.on(helpEvent, (context) => {
				let helpStr;
				if (typeof text === "function") helpStr = text({
					error: context.error,
					command: context.command
				});
				else helpStr = text;
				if (helpStr) context.write(`${helpStr}\n`);
			});
			return this;
		}
		_outputHelpIfRequested(args) {
			const helpOption = this._getHelpOption();
			if (helpOption && args.find((arg) => helpOption.is(arg))) {
				this.outputHelp();
				this._exit(0, "commander.helpDisplayed", "(outputHelp)");
			}
		}
	};
	exports.useColor = useColor;
}));
const { program: program$1, createCommand, createArgument, createOption, CommanderError, InvalidArgumentError, InvalidOptionArgumentError, Command, Argument, Option, Help } = __toESM(__commonJSMin(((exports) => {
	const { Argument } = require_argument();
	const { Command } = require_command();
	const { CommanderError, InvalidArgumentError } = require_error();
	const { Help } = require_help();
	const { Option } = require_option();
	exports.program = new Command();
	exports.createCommand = (name) => new Command(name);
	exports.createOption = (flags, description) => new Option(flags, description);
	exports.createArgument = (name, description) => new Argument(name, description);
	exports.Command = Command;
	exports.Option = Option;
	exports.Argument = Argument;
	exports.Help = Help;
	exports.CommanderError = CommanderError;
	exports.InvalidArgumentError = InvalidArgumentError;
	exports.InvalidOptionArgumentError = InvalidArgumentError;
}))(), 1).default;
// package.json
var version$1 = "1.0.0";
var description = "Keeps a Memstead workspace current, unattended: a GitHub Action and a local CLI";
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
// src/util/files.ts
const MEGABYTE = 1048576;
const isDirectory = (path) => (0, node_fs.statSync)(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
const computeDigest = (data) => (0, node_crypto.createHash)("sha256").update(data).digest("hex").slice(0, 20);
function listFiles(directory, shouldSkipDirectory = (_name) => false) {
	const paths = [];
	const visitDirectory = (prefix) => {
		for (const entry of (0, node_fs.readdirSync)(`${directory}/${prefix}`, { withFileTypes: true })) if (entry.isFile()) paths.push(prefix + entry.name);
		else if (entry.isDirectory() && !shouldSkipDirectory(entry.name)) visitDirectory(`${prefix}${entry.name}/`);
	};
	if (isDirectory(directory)) visitDirectory("");
	return paths;
}
function assertSizeWithinLimit(name, size, limitMegabytes) {
	if (size <= limitMegabytes * 1048576) return;
	throw new UserError(`${name} is larger than the limit of ${limitMegabytes} MB.`, "Restore it from git, or split it.");
}
function readFileWithLimit(root, path, limitMegabytes) {
	const file = `${root}/${path}`;
	const size = (0, node_fs.statSync)(file, { throwIfNoEntry: false })?.size;
	if (size === void 0) return void 0;
	assertSizeWithinLimit(path, size, limitMegabytes);
	return (0, node_fs.readFileSync)(file);
}
const prefixBuffer = Buffer.allocUnsafe(65536);
function readTextPrefix(path) {
	const descriptor = (0, node_fs.openSync)(path, "r");
	const byteCount = (0, node_fs.readSync)(descriptor, prefixBuffer);
	(0, node_fs.closeSync)(descriptor);
	return {
		text: prefixBuffer.toString("utf8", 0, byteCount),
		isComplete: byteCount < prefixBuffer.length
	};
}
function writeFileAtomically(path, data) {
	const temporaryPath = `${path}.${process.pid}.tmp`;
	(0, node_fs.mkdirSync)((0, node_path.dirname)(path), { recursive: true });
	(0, node_fs.writeFileSync)(temporaryPath, data);
	(0, node_fs.renameSync)(temporaryPath, path);
}
function listDifferingPaths(leftFiles, rightFiles) {
	return Object.keys({
		...leftFiles,
		...rightFiles
	}).filter((path) => {
		const leftBytes = leftFiles[path];
		const rightBytes = rightFiles[path];
		return !leftBytes || !rightBytes || leftBytes !== rightBytes && Buffer.compare(leftBytes, rightBytes) !== 0;
	});
}
function mirrorFiles(root, currentFiles, targetFiles) {
	for (const path of listDifferingPaths(currentFiles, targetFiles)) {
		const bytes = targetFiles[path];
		if (bytes) writeFileAtomically((0, node_path.join)(root, path), bytes);
		else (0, node_fs.rmSync)((0, node_path.join)(root, path), { force: true });
	}
}
// src/util/secrets/fingerprints.ts
function createFingerprint({ value, ...secret }) {
	const checksum = value.split("").reduce((sum, codeUnit) => sum + codeUnit.charCodeAt(0), 0);
	return {
		...secret,
		length: value.length,
		checksum,
		digest: computeDigest(value)
	};
}
function findByFingerprint(text, { length, checksum, digest, ...secret }) {
	let sum = 0;
	for (let end = 1; end <= text.length; end++) {
		const start = end - length;
		sum += text.charCodeAt(end - 1) - (start > 0 ? text.charCodeAt(start - 1) : 0);
		if (start >= 0 && sum === checksum && computeDigest(text.slice(start, end)) === digest) return {
			...secret,
			value: text.slice(start, end)
		};
	}
}
const SECRET_NAME = /(KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL)S?($|[_\d-])|(^|[_-])(PASS|PAT|AUTH)($|_)|_PWD?$/i;
const PASSWORD_SUFFIX = /(SECRET|PASSWORD|PASSWD|PASSPHRASE|PASS|PWD?)[_\d]*$/i;
const KEY_SUFFIX = /(KEY|TOKEN|CREDENTIAL|PAT|AUTH)S?[_\d]*$/i;
const PLACEHOLDER = /^(password|postgres|changeme|(.)\2+|\$[A-Z_]+|\$[({].*|\{\{.*|<.*>|-----.*)$/i;
const WORD_OR_NUMBER = /^(([A-Z]?[a-z]{0,14}|[A-Z]{1,14})\d?|\d+[a-z]{0,2})$/;
const URL_CREDENTIALS = /:\/\/([^/\s:@]*:([^/\s@]+))@/g;
const isSetting = (value) => value.split(/[\s,./:@_-]/).every((part) => WORD_OR_NUMBER.test(part));
const toSnakeCase = (value) => value.replace(/(?<=[a-z]{2})(?=[A-Z][a-z]{2})/g, "_");
const isMadeOfWords = (value) => /[a-z]{2}/i.test(value) && isSetting(toSnakeCase(value));
const isIdentifierLike = (value) => isMadeOfWords(value) && (toSnakeCase(value).split(/[\W_]+/).length <= 2 || /^[A-Z\d_]+$/.test(value));
function isSecretAssignment(name, value) {
	if (!SECRET_NAME.test(name) || name.startsWith("GIT_CONFIG_KEY")) return false;
	if (value.length < 8 || PLACEHOLDER.test(value)) return false;
	if (PASSWORD_SUFFIX.test(name) || KEY_SUFFIX.test(name) && value.length >= 16) return true;
	return !isSetting(value) && !/^\w+:\/\//.test(value);
}
function listUrlSecrets(label, text) {
	return [...text.matchAll(URL_CREDENTIALS)].flatMap(([, userAndPassword = "", password = ""]) => {
		if ((password.length >= 16 || !isSetting(password)) && isSecretAssignment("PASSWORD", password)) return [password, (0, node_querystring.unescape)(password)].map((value) => ({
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
const ASSIGNED_NAME = /(?<![\w./-])([\w.-]+)["']?[ \t]*[=:][ \t]*/g;
const VALUE_SYNTAXES = [
	[/"((?:[^"\\]|\\.){0,8192})"/y, (value) => [value, value.replaceAll("\\n", "\n").replace(/\\(.)/g, "$1")]],
	[/'([^']{0,8192})'/y, (value) => [value]],
	[/([^\s"'{[].{0,8192})/y, removeComment],
	[/([^\s"'{[](?:(?![ ,][\w.-]+[=:])[^;&"'\n]){0,8192})/y, removeComment],
	[/([^\s"'{[](?:(?![ ,?][\w.-]+[=:])[^;&"'\n]){0,8192})/y, removeComment]
];
const PASSWORD_FIELD = /(?:^|\s)password[ \t]+(\S+)$|^[^\s:]+:(?:\d+|\*):[^\s:]+:[^\s:]+:(\S+)$/gm;
function removeComment(value) {
	return [value.replace(/\s#.*/, "")];
}
function listSecretAssignments(text) {
	const nameMatches = [...text.matchAll(ASSIGNED_NAME)].filter(([, name = ""]) => SECRET_NAME.test(name));
	return VALUE_SYNTAXES.flatMap(([pattern, decode]) => {
		let previousEnd = 0;
		return nameMatches.flatMap(({ 0: prefix, 1: name = "", index }, matchIndex) => {
			const isNested = index < previousEnd;
			pattern.lastIndex = index + prefix.length;
			const encodedValue = pattern.exec(isNested ? text.slice(0, nameMatches[matchIndex + 1]?.index) : text)?.[1];
			if (encodedValue === void 0) return [];
			previousEnd = Math.max(previousEnd, pattern.lastIndex);
			return decode(encodedValue).map((value) => ({
				name,
				value
			}));
		});
	});
}
function listAssignedSecrets(path, text) {
	const assignedSecrets = listSecretAssignments(text).flatMap(({ name, value }) => listVariableSecrets(name, value, `the value of ${name} in ${path}`));
	const passwordSecrets = [...text.replace(/^[ \t]*#.*/gm, "").matchAll(PASSWORD_FIELD)].flatMap(([, netrcPassword, pgpassPassword]) => listVariableSecrets("PASSWORD", netrcPassword ?? pgpassPassword ?? "", `a password from ${path}`));
	return [
		...assignedSecrets,
		...passwordSecrets,
		...listUrlSecrets(`a password from ${path}`, text.replaceAll("\\/", "/"))
	];
}
function listRandomTokens(path, text) {
	const isRandom = (part) => part.length >= 16 && /\d/.test(part) && /[a-z]/i.test(part);
	return (text.replace(/-----BEGIN [^-]+-----[^-]*/g, "").match(/[\w+-]+/g) ?? []).filter((token) => token.split(/[_+-]/).some(isRandom)).map((value) => ({
		label: `a value from ${path}`,
		value
	}));
}
const PROVIDER_KEY = /\b(?:sk-(?:ant|proj|svcacct)-[\w-]{32,}|gh[pousr]_[\w.-]{36,}|github_pat_\w{50,}|AIza[\w-]{35})/g;
const PRIVATE_KEY_HEADER = /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----/;
const SEPARATOR = String.raw`\\[nr]|\d+\b|(?<!\\)[a-z](?=["'])|\W`;
const PRIVATE_KEY_TOKEN = new RegExp([
	String.raw`(?<line>[A-Za-z\d][A-Za-z\d+/]{35,}=*)(?![\w+/]|\.\w)`,
	String.raw`(?<lastLine>[A-Za-z\d][A-Za-z\d+/]{7,}=*)(?=(?:${SEPARATOR}){0,200}-----END)`,
	String.raw`(?:Proc-Type|DEK-Info): [\w,-]+|(?:Version|Comment): [^\n\\]*`,
	SEPARATOR
].join("|"), "gy");
function listLeadingKeyLines(body) {
	const tokens = [...body.matchAll(PRIVATE_KEY_TOKEN)].map(({ groups }) => groups);
	return tokens.some((token) => token?.line) ? tokens.flatMap((token) => token?.line ?? token?.lastLine ?? []) : [];
}
const MAX_KEY_BODY_LENGTH = 16384;
const BASE64_RUN = /[A-Za-z\d][A-Za-z\d+/]{5,}=*(?:\.\w+)?/g;
const isFullKeyLine = (run) => run.length >= 60 && !run.includes(".") && run.replace(/[^A-Z]/g, "").length >= run.length / 8;
function listEmbeddedKeyLines(body) {
	const [keyText = "", footer] = body.slice(0, MAX_KEY_BODY_LENGTH).split("-----END", 2);
	const runs = keyText.replace(/\\[nr]/g, " ").match(BASE64_RUN) ?? [];
	const fullLines = runs.filter(isFullKeyLine);
	if (fullLines.length === 0 || footer === void 0) return fullLines;
	const trailingRuns = runs.slice(runs.findLastIndex(isFullKeyLine) + 1);
	return [...fullLines, ...trailingRuns.filter((run) => run.length >= 8 && !run.includes(".") && !isMadeOfWords(run))];
}
function listKeysByFormat(text) {
	const providerKeys = text.match(PROVIDER_KEY) ?? [];
	const privateKeyLines = text.split(PRIVATE_KEY_HEADER).slice(1).flatMap((body) => [...new Set([...listLeadingKeyLines(body), ...listEmbeddedKeyLines(body)])]);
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
function addSecrets(secretsByValue, secrets) {
	for (const secret of secrets) {
		const existingSecret = secretsByValue.get(secret.value);
		if (!existingSecret || existingSecret.mayBeExample && !secret.mayBeExample) secretsByValue.set(secret.value, secret);
	}
}
function initializeSecrets(scanner, checkouts, fingerprints) {
	runScanner = scanner;
	for (const checkout of checkouts) {
		addSecrets(knownSecrets, checkout.secrets);
		for (const value of checkout.publicValues) publicValues.add(value);
	}
	const knownDigests = new Set([...knownSecrets.keys()].map(computeDigest));
	missingSecrets = fingerprints.filter(({ digest }) => !knownDigests.has(digest));
}
function addPublicValue(value) {
	publicValues.add(value);
}
const listSecretFingerprints = () => [...knownSecrets.values()].filter(({ value }) => !publicValues.has(value)).map(createFingerprint);
const listEncodings = (value) => [...new Set([
	value,
	JSON.stringify(value).slice(1, -1),
	Buffer.from(value).toString("latin1")
])];
function listSecrets(text, scannedSecrets = []) {
	const secretsInText = [
		...listEnvironmentSecrets(),
		...knownSecrets.values(),
		...listKeysByFormat(text),
		...scannedSecrets
	].filter(({ value }) => !publicValues.has(value)).flatMap((secret) => listEncodings(secret.value).map((value) => ({
		...secret,
		value
	}))).filter(({ value }) => text.includes(value) && !(0, node_fs.existsSync)(value));
	const secretsByValue = new Map();
	addSecrets(secretsByValue, secretsInText);
	return [...secretsByValue.values()].sort((a, b) => b.value.length - a.value.length);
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
const replaceSecrets = (text, secrets, getMask = (_value) => "***") => secrets.reduce((maskedText, { value }) => maskedText.replaceAll(value, getMask(value)), text);
const maskSecrets = (text) => replaceSecrets(text, listSecrets(text));
const scanAndMaskSecrets = async (text) => replaceSecrets(text, await scanSecrets(text));
async function findSecret(text) {
	return (await scanSecrets(text))[0];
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
const escapeControlCharacters = (text) => text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, (character) => character === "\n" ? "\\n" : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
const escapeLogLine = (text) => escapeControlCharacters(text).replaceAll("##[", "## [").replace(/^(\s*)::/, "$1: :");
const escapeHtml = (text) => escapeControlCharacters(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
const formatJson = (value) => JSON.stringify(value, null, 2).replaceAll("##[", "#\\u0023[");
const toOctalEscapes = (text) => [...Buffer.from(text)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
function quoteShellArgument(text) {
	if (/^[\w./][\w./-]*$/.test(text)) return text;
	if (escapeControlCharacters(text) === text && !text.includes("##[")) return wrapInSingleQuotes(text);
	return `"$(printf '${text.replace(/[^\w./]+/g, toOctalEscapes)}')"`;
}
const formatCount = (count, singular, plural = `${singular}s`) => `${count} ${count === 1 ? singular : plural}`;
const MAX_LISTED_NAMES = 10;
const formatTruncatedList = (names) => names.slice(0, MAX_LISTED_NAMES).join(", ") + (names.length > MAX_LISTED_NAMES ? `, and ${names.length - MAX_LISTED_NAMES} more` : "");
const escapeGitHubReferences = (text) => text.replace(/@|(?<!&)#(?=\d)|GH-(?=\d)|:(?=\/\/)|\[|\bskip-(?=checks)/gi, "$&​");
const wrapInSingleQuotes = (text) => `'${text.replaceAll("'", `'\\''`)}'`;
function findClosestMatch(input, candidates) {
	const getEditDistance = (candidate) => leven(input.toLowerCase(), candidate.toLowerCase());
	return candidates.filter((candidate) => getEditDistance(candidate) <= Math.min(3, candidate.length / 3)).sort((a, b) => getEditDistance(a) - getEditDistance(b))[0];
}
// src/util/command-log.ts
const URL_USER_INFO = /(?<=:\/\/)[^/\s]+(?=@)/g;
let logger;
function enableCommandLog(commandLogger) {
	logger = commandLogger;
}
function formatArgument(argument) {
	const maskedArgument = maskSecrets(argument).replace(URL_USER_INFO, "***");
	return /^[\w./:=@^-]+$/.test(maskedArgument) ? maskedArgument : quoteShellArgument(maskedArgument);
}
function logCommand(program, args, directory) {
	logger?.debug(`${[program, ...args].map(formatArgument).join(" ")} (in ${directory})`);
}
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
const isInTree = (path, tree) => tree === "." || isAtOrUnder(path, tree);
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
function buildGitEnvironment(repositories) {
	const settings = ["core.quotePath=false", ...trustsAnyOwner ? repositories.map((path) => `safe.directory=${path.replaceAll("\\", "/")}`) : []].map(wrapInSingleQuotes);
	return { GIT_CONFIG_PARAMETERS: [process.env.GIT_CONFIG_PARAMETERS || [], ...settings].flat().join(" ") };
}
function findOwnershipError(stderr) {
	const path = /^fatal: (?:detected dubious ownership in repository at |unsafe repository \()'(.*)'/.exec(stderr)?.[1];
	if (path === void 0) return void 0;
	return new UserError(`git refuses the repository ${path}, because another user owns it.`, trustsAnyOwner ? "Such a checkout needs git 2.38 or later." : `Its config can make git run programs. If you trust its owner, run: git config --global --add safe.directory ${quoteShellArgument(path)}`);
}
function findGitDirectory(repository) {
	const gitPath = (0, node_path.join)(repository, ".git");
	return isDirectory(gitPath) ? gitPath : (0, node_path.resolve)(repository, (0, node_fs.readFileSync)(gitPath, "utf8").replace("gitdir:", "").trim());
}
const findRepository = (startDirectory) => findAncestorDirectory(startDirectory, (directory) => (0, node_fs.existsSync)((0, node_path.join)(directory, ".git")));
// src/git/command.ts
const TIMEOUT_SECONDS = 300;
const MAX_OUTPUT_MEGABYTES = 500;
const GLOBAL_OPTIONS = [
	"--no-optional-locks",
	"-c",
	"core.fsmonitor=false",
	"-c",
	"core.hooksPath=/dev/null"
];
function tryRunGit(repository, args, options = {}) {
	const { input = [], env, timeoutSeconds = TIMEOUT_SECONDS } = options;
	const execOptions = {
		cwd: repository,
		env: {
			...Object.fromEntries(listInheritedVariables()),
			...buildGitEnvironment([findRepository(repository) ?? repository]),
			GIT_TERMINAL_PROMPT: "0",
			LC_ALL: "C",
			...env
		},
		encoding: "buffer",
		maxBuffer: MAX_OUTPUT_MEGABYTES * MEGABYTE,
		timeout: timeoutSeconds * 1e3
	};
	logCommand("git", args, repository);
	return new Promise((resolve, reject) => {
		const child = (0, node_child_process.execFile)("git", [...GLOBAL_OPTIONS, ...args], execOptions, (error, stdout, stderr) => {
			const code = error ? error.code : 0;
			const ownershipError = error && findOwnershipError(`${stderr}`);
			if (ownershipError) return reject(ownershipError);
			if (typeof code === "number") return resolve({
				ok: code === 0,
				code,
				stdout,
				stderr: `${stderr}`.trim().replace(/\s*\n\s*/g, " ")
			});
			const cause = error?.killed && !code ? `no result in ${timeoutSeconds} seconds` : getErrorMessage(error);
			reject(new OutageError(`git ${args[0]} did not run in ${repository}: ${cause}`));
		});
		const terminator = args.includes("-z") ? "\0" : "\n";
		child.stdin?.on("error", () => {}).end(input instanceof Uint8Array ? input : input.map((record) => record + terminator).join(""));
	});
}
async function readGitBytes(repository, args, options) {
	const { ok, stdout, stderr } = await tryRunGit(repository, args, options);
	if (!ok) throw new OutageError(`git ${args[0]} failed in ${repository}: ${stderr}`);
	return stdout;
}
const runGit = async (repository, args, options) => (await readGitBytes(repository, args, options)).toString().trimEnd();
const readGitRecords = async (repository, args, options) => (await readGitBytes(repository, args, options)).toString().split(args.includes("-z") ? "\0" : "\n").slice(0, -1);
// src/git/refs.ts
async function readBranch(directory) {
	const repository = findRepository(directory);
	if (!repository) return void 0;
	return `${(await tryRunGit(repository, [
		"symbolic-ref",
		"--quiet",
		"HEAD"
	])).stdout}`.trim() || void 0;
}
async function readHead(repository) {
	const [commit = "", refName] = await readGitRecords(repository, [
		"rev-parse",
		"HEAD",
		"--symbolic-full-name",
		"HEAD"
	]);
	return {
		commit,
		branch: refName === "HEAD" ? void 0 : refName
	};
}
async function readBranches(repository) {
	const lines = await readGitRecords(repository, [
		"for-each-ref",
		"--format=%(refname) %(objectname)",
		"refs/heads"
	]);
	return Object.fromEntries(lines.map((line) => line.split(" ")));
}
const isAncestor = async (repository, ancestor, descendant) => (await tryRunGit(repository, [
	"merge-base",
	"--is-ancestor",
	"--end-of-options",
	ancestor,
	descendant
])).ok;
async function updateRef(repository, ref, commit) {
	await runGit(repository, ["update-ref", ...commit ? [ref, commit] : ["-d", ref]]);
}
async function listRemoteTips(repository) {
	const lines = await readGitRecords(repository, [
		"for-each-ref",
		"--sort=-committerdate",
		"--format=%(committerdate:unix) %(objectname)",
		"refs/remotes"
	]);
	return [...new Set(lines)].map((line) => line.split(" "));
}
// node_modules/pidtree/lib/bin.js
function stripStderr(stderr) {
	if (!stderr) return;
	stderr = stderr.trim();
	stderr = stderr.replaceAll(/your \d+x\d+ screen size is bogus\. expect trouble/gi, "");
	return stderr.trim();
}
function run(cmd, args, options, done) {
	if (typeof options === "function") {
		done = options;
		options = void 0;
	}
	let executed = false;
	const child = (0, node_child_process.spawn)(cmd, args, options);
	let stdout = "";
	let stderr = "";
	child.stdout.on("data", (data) => {
		stdout += data.toString();
	});
	child.stderr.on("data", (data) => {
		stderr += data.toString();
	});
	child.on("error", (error) => {
		if (executed) return;
		executed = true;
		done(error);
	});
	child.on("close", (code) => {
		if (executed) return;
		executed = true;
		stderr = stripStderr(stderr);
		if (stderr) {
			done(new Error(stderr));
			return;
		}
		done(null, stdout, code);
	});
}
// node_modules/pidtree/lib/parse.js
function parse$2(stdout) {
	const list = [];
	for (const rawLine of stdout.split(/\r*\n/)) {
		const line = rawLine.trim();
		if (!line) continue;
		const [rawPpid, rawPid] = line.split(/\s+/);
		const ppid = Number.parseInt(rawPpid, 10);
		const pid = Number.parseInt(rawPid, 10);
		if (Number.isNaN(ppid) || Number.isNaN(pid)) continue;
		list.push([ppid, pid]);
	}
	return list;
}
// node_modules/pidtree/lib/ps.js
function ps(callback, run$3 = run) {
	run$3("ps", [
		"-A",
		"-o",
		"ppid,pid"
	], (error, stdout, code) => {
		if (error) {
			callback(error);
			return;
		}
		if (code !== 0) {
			callback(new Error("pidtree ps command exited with code " + code));
			return;
		}
		try {
			callback(null, parse$2(stdout));
		} catch (error) {
			callback(error);
		}
	});
}
// node_modules/pidtree/lib/wmic.js
function wmic(callback, run$2 = run) {
	run$2("wmic", [
		"PROCESS",
		"get",
		"ParentProcessId,ProcessId"
	], {
		windowsHide: true,
		windowsVerbatimArguments: true
	}, (error, stdout, code) => {
		if (error) {
			callback(error);
			return;
		}
		if (code !== 0) {
			callback(new Error("pidtree wmic command exited with code " + code));
			return;
		}
		try {
			callback(null, parse$2(stdout));
		} catch (error) {
			callback(error);
		}
	});
}
// node_modules/pidtree/lib/powershell.js
const ENCODED = Buffer.from("$ProgressPreference = 'SilentlyContinue'; Get-CimInstance -ClassName Win32_Process | ForEach-Object { \"$($_.ParentProcessId) $($_.ProcessId)\" }", "utf16le").toString("base64");
function powershell(callback, run$1 = run) {
	run$1("powershell", [
		"-NoProfile",
		"-NonInteractive",
		"-EncodedCommand",
		ENCODED
	], { windowsHide: true }, (error, stdout, code) => {
		if (error) {
			callback(error);
			return;
		}
		if (code !== 0) {
			callback(new Error("pidtree powershell command exited with code " + code));
			return;
		}
		try {
			callback(null, parse$2(stdout));
		} catch (error) {
			callback(error);
		}
	});
}
// node_modules/pidtree/lib/get.js
const platformToMethod = {
	darwin: "ps",
	sunos: "ps",
	freebsd: "ps",
	netbsd: "ps",
	win: "win",
	linux: "ps",
	aix: "ps"
};
let platform = node_os.default.platform();
if (platform.startsWith("win")) platform = "win";
const method = platformToMethod[platform];
function getWindows(callback, wmicFn = wmic, powershellFn = powershell) {
	wmicFn((error, list) => {
		if (error && error.code === "ENOENT") {
			powershellFn(callback);
			return;
		}
		callback(error, list);
	});
}
function get(callback) {
	if (method === void 0) {
		callback(new Error(node_os.default.platform() + " is not supported yet, please open an issue (https://github.com/simonepri/pidtree)"));
		return;
	}
	if (method === "win") {
		getWindows(callback);
		return;
	}
	ps(callback);
}
// node_modules/pidtree/lib/pidtree.js
function pidtreeCallback(pid, options, callback) {
	if (typeof options === "function") {
		callback = options;
		options = {};
	}
	if (typeof options !== "object" || options === null) options = {};
	pid = Number.parseInt(pid, 10);
	if (Number.isNaN(pid) || pid < -1) {
		callback(new TypeError("The pid provided is invalid"));
		return;
	}
	get((error, list) => {
		if (error) {
			callback(error);
			return;
		}
		if (pid === -1) {
			const all = list.map((entry) => options.advanced ? {
				ppid: entry[0],
				pid: entry[1]
			} : entry[1]);
			callback(null, all);
			return;
		}
		let root;
		for (const entry of list) {
			if (entry[1] === pid) {
				root = options.advanced ? {
					ppid: entry[0],
					pid
				} : pid;
				break;
			}
			if (entry[0] === pid) root = options.advanced ? { pid } : pid;
		}
		if (root === void 0) {
			callback(new Error("No matching pid found"));
			return;
		}
		const tree = {};
		for (const [parentPid, childPid] of list) if (tree[parentPid]) tree[parentPid].push(childPid);
		else tree[parentPid] = [childPid];
		const pids = [root];
		let index = 0;
		while (index < pids.length) {
			const current = options.advanced ? pids[index].pid : pids[index];
			index++;
			const children = tree[current];
			if (!children) continue;
			for (const childPid of children) pids.push(options.advanced ? {
				ppid: current,
				pid: childPid
			} : childPid);
			delete tree[current];
		}
		if (!options.root) pids.shift();
		callback(null, pids);
	});
}
// node_modules/pidtree/index.js
const pidtreeAsync = (0, node_util.promisify)(pidtreeCallback);
function pidtree(pid, options, callback) {
	if (typeof options === "function") {
		callback = options;
		options = void 0;
	}
	if (typeof callback === "function") {
		pidtreeCallback(pid, options, callback);
		return;
	}
	return pidtreeAsync(pid, options);
}
// src/util/processes.ts
const GRACE_PERIOD_MILLISECONDS = 2e3;
const DRAIN_TIMEOUT_MILLISECONDS = 1e3;
let cancelController;
function installCancelHandlers() {
	if (!cancelController) {
		cancelController = new AbortController();
		for (const signal of [
			"SIGINT",
			"SIGTERM",
			"SIGHUP"
		]) process.once(signal, () => cancelController?.abort());
	}
	return cancelController.signal;
}
const isCancelled = () => cancelController?.signal.aborted ?? false;
function sendSignal(signal, pids) {
	return pids.filter((pid) => {
		try {
			return process.kill(pid, signal);
		} catch {
			return false;
		}
	}).length > 0;
}
const isProcessAlive = (pid) => sendSignal(0, [pid]);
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
async function killProcessTree(pid, isRunning) {
	if (process.platform === "win32") {
		if (isRunning) await (0, node_events.once)((0, node_child_process.spawn)("taskkill", [
			"/pid",
			String(pid),
			"/t",
			"/f"
		], { stdio: "ignore" }), "close");
		return;
	}
	const descendants = isRunning ? await pidtree(pid).catch(() => []) : [];
	const pids = [-pid, ...descendants];
	const deadline = Date.now() + GRACE_PERIOD_MILLISECONDS;
	sendSignal("SIGTERM", pids);
	while (sendSignal(0, pids) && Date.now() < deadline) await (0, node_timers_promises.setTimeout)(25);
	sendSignal("SIGKILL", pids);
}
async function forwardOutput(source, destination) {
	for await (const chunk of source) await new Promise((resolve) => destination.write(chunk, resolve));
}
async function runProcessTree(file, args, options) {
	const { cwd, env, timeoutMinutes, cancel: abortSignal } = options;
	if (abortSignal?.aborted) return "was cancelled";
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
	const outputDrained = Promise.allSettled([forwardOutput(child.stdout, options.stdout), forwardOutput(child.stderr, options.stderr)]);
	let timer;
	let onCancel = () => {};
	const failure = await new Promise((resolve) => {
		timer = setTimeout(resolve, timeoutMinutes * 6e4, `timed out after ${timeoutMinutes} minutes (timeout-minutes)`);
		onCancel = () => resolve("was cancelled");
		abortSignal?.addEventListener("abort", onCancel);
		child.once("error", (error) => resolve(`could not start (${getErrorMessage(error)})`));
		child.once("exit", (code, signal) => {
			resolve(code === 0 ? void 0 : signal ? `was killed by ${signal}` : `exited with code ${code}`);
		});
	});
	clearTimeout(timer);
	abortSignal?.removeEventListener("abort", onCancel);
	if (child.pid !== void 0) await killProcessTree(child.pid, child.exitCode === null && child.signalCode === null);
	watchdog?.kill();
	await Promise.race([outputDrained, (0, node_timers_promises.setTimeout)(DRAIN_TIMEOUT_MILLISECONDS, void 0, { ref: false })]);
	for (const pipe of [child.stdout, child.stderr]) pipe.destroy();
	return failure;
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
// src/agents/masked-output.ts
const MAX_BUFFER_LENGTH = 65536;
function getCompleteLength(text) {
	const keyIndex = text.search(/-----BEGIN [A-Z ]*PRIVATE KEY(?![\s\S]*-----END.*[\r\n])/);
	const textBeforeKey = keyIndex < 0 ? text : text.slice(0, keyIndex);
	return Math.max(textBeforeKey.lastIndexOf("\n"), textBeforeKey.lastIndexOf("\r")) + 1;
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
		const maskedText = await scanAndMaskSecrets(buffer);
		buffer = maskedText.slice(-4096);
		await writeToLog(maskedText.slice(0, -4096));
	}
	return new node_stream.Writable({
		write: (chunk, _encoding, callback) => void appendChunk(chunk).then(() => callback(), callback),
		final: (callback) => void flushBuffer(buffer.length).then(() => callback(), callback)
	});
}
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
function cached(getter) {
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
	const _normalized = cached(() => normalizeDef(def));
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
	const disc = cached(() => discriminatorMap(def));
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
function record(keyType, valueType, params) {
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
// src/memstead/operations.ts
const OPERATION_KINDS = [
	"build",
	"sync",
	"verify"
];
// src/util/json.ts
config(en_default());
const MAX_DEPTH = 127;
function isDeeperThan(value, maxDepth) {
	if (typeof value !== "object" || value === null) return false;
	return maxDepth === 0 || Object.values(value).some((child) => isDeeperThan(child, maxDepth - 1));
}
function decodeJson(inputName, bytes) {
	if (!(0, node_buffer.isUtf8)(bytes)) throw new UserError(`${inputName} is not UTF-8 text, so the engine refuses it.`, "Save it as UTF-8.");
	const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString();
	if (text.startsWith("﻿")) throw new UserError(`${inputName} starts with a byte-order mark, which the engine refuses.`, "Save it as UTF-8 without BOM.");
	try {
		return JSON.parse(text);
	} catch (error) {
		throw new UserError(`${inputName} is not valid JSON (${getErrorMessage(error)}).`, "Correct it, or restore it from git.");
	}
}
function parseJson(inputName, bytes, schema) {
	const value = decodeJson(inputName, bytes);
	if (isDeeperThan(value, MAX_DEPTH)) throw new UserError(`${inputName} is nested more than ${MAX_DEPTH} levels deep.`, "Flatten it, or restore it from git.");
	return validateJson(inputName, value, schema);
}
function validateJson(inputName, value, schema) {
	const parseResult = schema.safeParse(value, { reportInput: true });
	if (parseResult.success) return parseResult.data;
	const { path, message, input } = parseResult.error.issues[0];
	throw new UserError(`${inputName}: ${path.length > 0 ? `"${toDotPath(path)}"` : "the top level"} ${input === void 0 ? "is missing" : `is ${JSON.stringify(input).slice(0, 60)}`} (${message.replace(/^Invalid \w+: /, "")}).`, "Correct that field.");
}
const countSchema = int().check(_nonnegative());
const encodeJson = (value) => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
const stringSchema$1 = string();
const optionalString = optional(stringSchema$1);
const optionalCount = optional(countSchema);
const optionalUsd = optional(number().check(_nonnegative()));
const createRecordSchema = (valueSchema) => record(stringSchema$1, valueSchema);
const countWithDefault = _default(countSchema, 0);
const cursorSchema = object({ last: nullish(stringSchema$1) });
const backoffSchema = createRecordSchema(object({
	skip_remaining: countWithDefault,
	skip_level: countWithDefault,
	snapshot: _default(stringSchema$1, "")
}));
const ranOnceSchema = createRecordSchema(boolean());
const rotationsSchema = object({
	verify_runs: countWithDefault,
	rotations: _default(createRecordSchema(object({
		rotation: countWithDefault,
		cursor: countWithDefault,
		order: _default(array(stringSchema$1), [])
	})), {})
});
const digestsSchema = createRecordSchema(object({
	digest: stringSchema$1,
	files: optional(array(tuple([stringSchema$1, stringSchema$1])))
}));
const inputDigestFields = {
	sources: stringSchema$1,
	content: stringSchema$1,
	declaration: stringSchema$1
};
const fileQueueSchema = object({
	order: array(stringSchema$1),
	given: array(stringSchema$1),
	givenVersion: optionalString,
	retries: array(array(stringSchema$1)),
	isolated: array(object({
		path: stringSchema$1,
		failureCount: countSchema,
		setAsideVersion: optionalString
	})),
	lastSuccess: optional(_enum(["untried", "retry"])),
	wasMerged: optional(boolean())
});
const pairStateSchema = object({
	ranAt: optionalCount,
	ranFree: optional(boolean()),
	content: optionalString,
	sources: optionalString,
	failure: optional(object({
		count: countSchema,
		wait: countSchema,
		declaration: stringSchema$1,
		cause: optionalString
	})),
	fruitless: optional(object({
		count: countSchema,
		...inputDigestFields,
		findings: stringSchema$1
	})),
	stalled: optional(object({
		count: countSchema,
		declaration: stringSchema$1
	})),
	declined: optional(array(stringSchema$1)),
	queue: optional(fileQueueSchema),
	unmeasured: optional(array(stringSchema$1)),
	batch: optional(object({
		rotation: countSchema,
		batchIndex: countSchema
	})),
	changedMemIn: optionalString,
	measured: optional(object({
		...inputDigestFields,
		rewrites: array(stringSchema$1),
		afterSync: optionalString,
		bindingHash: optionalString
	})),
	rejected: optional(object({
		pull: countSchema,
		at: countSchema,
		sources: stringSchema$1,
		declaration: stringSchema$1
	})),
	loss: optional(object({
		count: countSchema,
		entityCount: countSchema,
		at: countSchema
	})),
	baselines: optional(digestsSchema)
});
const RUN_OUTCOMES = [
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
	inputTokens: optionalCount,
	outputTokens: optionalCount
});
const viewNameSchema = _enum(["base", "pull-request"]);
const runSchema = object({
	id: stringSchema$1,
	key: stringSchema$1,
	binding: stringSchema$1,
	operation: _enum(OPERATION_KINDS),
	mem: stringSchema$1,
	job: stringSchema$1,
	declaration: stringSchema$1,
	paid: boolean(),
	startedAt: countSchema,
	expiresAt: countSchema,
	endedAt: optionalCount,
	outcome: _enum(RUN_OUTCOMES),
	reservedUsd: optionalUsd,
	usage: optional(usageSchema),
	view: optional(viewNameSchema),
	delivery: optional(_enum([
		"rolled-back",
		"checkout",
		"push",
		"pull-request"
	]))
});
const holdSchema = object({
	mem: stringSchema$1,
	job: stringSchema$1,
	status: _enum([
		"pending",
		"landed",
		"abandoned"
	]),
	found: array(stringSchema$1),
	wrote: array(object({
		path: stringSchema$1,
		branch: optionalString,
		lines: array(stringSchema$1)
	})),
	expiresAt: countSchema,
	before: createRecordSchema(pairStateSchema)
});
const healthSchema$1 = object({
	files: countSchema,
	covered: countSchema,
	excluded: countSchema,
	pending: countSchema,
	stale: optionalCount,
	buildRuns: optionalCount
});
const formatSchema = looseObject({ format: countSchema });
const loopStateSchema = object({
	generation: countSchema,
	unread: array(object({
		key: stringSchema$1,
		since: countSchema
	})),
	cursors: createRecordSchema(stringSchema$1),
	interrupted: array(stringSchema$1),
	pairs: createRecordSchema(pairStateSchema),
	runs: array(runSchema),
	holds: array(holdSchema),
	otherView: optional(object({
		name: viewNameSchema,
		pairs: createRecordSchema(pairStateSchema),
		backoff: backoffSchema,
		ranOnce: ranOnceSchema,
		findings: createRecordSchema(stringSchema$1)
	})),
	closedPull: optional(object({
		number: countSchema,
		mems: array(stringSchema$1),
		inputs: createRecordSchema(object({
			sources: stringSchema$1,
			declaration: stringSchema$1
		}))
	})),
	digests: createRecordSchema(digestsSchema),
	unserved: createRecordSchema(object({
		inputs: stringSchema$1,
		count: countSchema,
		unavailable: optionalString
	})),
	health: optional(createRecordSchema(object({
		inputs: stringSchema$1,
		health: healthSchema$1,
		unlistedFiles: optional(array(stringSchema$1))
	}))),
	days: createRecordSchema(createRecordSchema(object({
		paidRuns: countSchema,
		usd: optionalUsd,
		health: optional(healthSchema$1)
	})))
});
// src/agents/agent.ts
const SERVER_ADVICE = "Run memstead-mcp in the workspace to see why.";
const SERVER_START_ERROR = `could not start the MCP server. ${SERVER_ADVICE}`;
const SERVER_EXIT_ERROR = `lost the MCP server, which stopped during the run. ${SERVER_ADVICE}`;
// src/agents/claude.ts
const stringSchema = string();
const toLenientSchema = (schema) => _catch(optional(schema), void 0);
const tokenUsageSchema = object({
	inputTokens: countSchema,
	outputTokens: countSchema,
	cacheReadInputTokens: countSchema,
	cacheCreationInputTokens: countSchema
});
const resultSchema = object({
	type: literal("result"),
	is_error: boolean(),
	subtype: toLenientSchema(stringSchema),
	terminal_reason: toLenientSchema(stringSchema),
	api_error_status: toLenientSchema(number()),
	result: toLenientSchema(stringSchema),
	errors: toLenientSchema(array(stringSchema)),
	total_cost_usd: toLenientSchema(usageSchema.shape.usd),
	modelUsage: toLenientSchema(record(stringSchema, tokenUsageSchema)),
	permission_denials: toLenientSchema(array(object({ tool_name: stringSchema })))
});
const contentBlockSchema = object({
	text: toLenientSchema(stringSchema),
	name: toLenientSchema(stringSchema),
	input: optional(unknown())
});
const eventSchema = discriminatedUnion("type", [
	resultSchema,
	object({
		type: literal("assistant"),
		message: object({ content: array(contentBlockSchema) })
	}),
	object({
		type: literal("user"),
		tool_use_result: toLenientSchema(stringSchema),
		tool_result_meta: array(object({ mcp_error_source: toLenientSchema(stringSchema) }))
	}),
	object({
		type: literal("system"),
		subtype: stringSchema,
		mcp_servers: toLenientSchema(array(object({
			name: stringSchema,
			status: stringSchema
		})))
	})
]);
function readUsage({ total_cost_usd: usd, modelUsage }) {
	const sumTokens = (getTokenCount) => modelUsage && Object.values(modelUsage).reduce((total, tokenUsage) => total + getTokenCount(tokenUsage), 0);
	const inputTokens = sumTokens((tokenUsage) => tokenUsage.inputTokens + tokenUsage.cacheReadInputTokens + tokenUsage.cacheCreationInputTokens);
	return usageSchema.safeParse({
		usd,
		inputTokens,
		outputTokens: sumTokens((tokenUsage) => tokenUsage.outputTokens)
	}).data;
}
function explainError(event) {
	const errorMessage = maskSecrets(event.result ?? event.errors?.join(" ") ?? event.subtype ?? "");
	if (event.subtype === "error_max_budget_usd" || event.subtype === "error_max_turns") return {
		stoppedBy: "limit",
		failure: `Claude stopped at its limit: ${errorMessage}. To let it go on, raise ${event.subtype === "error_max_turns" ? "--max-turns" : "max-usd-per-run"}.`
	};
	const isBadRequest = [400, 413].includes(event.api_error_status ?? 0) && !/credit balance|usage limit/i.test(errorMessage);
	if (event.terminal_reason !== "api_error" || isBadRequest) return { failure: `Claude failed: ${errorMessage}` };
	return {
		stoppedBy: "provider",
		failure: `Claude's provider did not serve it: ${errorMessage}`
	};
}
function createClaudeReader() {
	let resultEvent;
	let denial;
	const reader = {
		read(rawEvent) {
			const event = eventSchema.safeParse(rawEvent).data;
			if (event?.type === "result") resultEvent = event;
			if (event?.type === "assistant") return event.message.content.flatMap((block) => block.text ?? (block.name ? `${block.name} ${JSON.stringify(block.input)}` : []));
			if (event?.type === "user" && event.tool_result_meta.some((metadata) => metadata.mcp_error_source === "downstream_unreachable")) {
				denial = `Claude ${SERVER_EXIT_ERROR}`;
				if (event.tool_use_result?.includes("is not connected")) reader.fatalError = denial;
				return [denial];
			}
			if (event?.type !== "system") return [];
			if (event.mcp_servers?.some(({ name, status }) => name === "memstead" && status === "failed")) reader.fatalError = `Claude ${SERVER_START_ERROR}`;
			return {
				api_retry: ["The request failed; trying again."],
				permission_denied: ["Denied."]
			}[event.subtype] ?? [];
		},
		getResult() {
			if (reader.fatalError) return {
				failure: reader.fatalError,
				usage: resultEvent && readUsage(resultEvent)
			};
			if (!resultEvent) return void 0;
			const usage = readUsage(resultEvent);
			if (resultEvent.is_error) return {
				...explainError(resultEvent),
				usage
			};
			const deniedTools = [...new Set(resultEvent.permission_denials?.map((permissionDenial) => permissionDenial.tool_name))];
			if (deniedTools.length > 0) denial ??= `Claude changed nothing, and was denied tools: ${formatTruncatedList(deniedTools)}.`;
			return {
				usage,
				denial,
				message: resultEvent.result
			};
		}
	};
	return reader;
}
const CLAUDE_PRESET = {
	title: "Claude",
	package: "@anthropic-ai/claude-code",
	version: "2.1.358",
	model: "sonnet",
	env: {
		DISABLE_AUTOUPDATER: "1",
		CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1"
	},
	login: {
		key: "ANTHROPIC_API_KEY",
		command: "claude auth login",
		variables: /^(ANTHROPIC|CLAUDE)_(?!BASE_URL$|MODEL$|CODE_MAX_)/,
		paths: [...[
			".claude",
			".claude.json",
			(0, node_path.join)(process.env.XDG_CONFIG_HOME || ".config", "anthropic")
		], ...[
			"/etc/claude-code",
			"/Library/Application Support/ClaudeCode",
			"/Program Files/ClaudeCode"
		]]
	},
	listChecks: () => [{ args: [
		"--setting-sources",
		"",
		"auth",
		"status",
		"--text"
	] }],
	listArguments: ({ model, maxUsd, read: readableDirectories }) => [
		"--print",
		...[
			"--output-format",
			"stream-json",
			"--verbose",
			"--no-session-persistence"
		],
		...[
			"--model",
			model,
			"--max-budget-usd",
			String(maxUsd)
		],
		...[
			"--restricted",
			"--setting-sources",
			"",
			"--disable-slash-commands",
			"--strict-mcp-config"
		],
		...["--mcp-config", "{\"mcpServers\":{\"memstead\":{\"command\":\"memstead-mcp\"}}}"],
		...[
			"--tools",
			"Bash,Read,Grep,Glob,ToolSearch",
			"--permission-mode",
			"dontAsk"
		],
		...[
			"--allowedTools",
			"mcp__memstead,Bash(memstead-loop accept:*)",
			"--add-dir",
			...readableDirectories
		]
	],
	createReader: createClaudeReader
};
// src/agents/events.ts
const MAX_EVENT_BYTES = 8 * MEGABYTE;
const [QUOTE, BACKSLASH, OPEN_BRACE, CLOSE_BRACE, NEWLINE] = Buffer.from("\"\\{}\n");
function parseEvent(eventChunks) {
	try {
		return [JSON.parse(Buffer.concat(eventChunks).toString())];
	} catch {
		return [];
	}
}
async function* readEvents(chunks) {
	let eventChunks = [];
	let eventBytes = 0;
	let depth = 0;
	let isInString = false;
	let isEscaped = false;
	for await (const chunk of chunks) {
		let startIndex = 0;
		for (let index = 0; index < chunk.length; index++) {
			const byte = chunk[index];
			if (depth === 0) {
				if (byte === OPEN_BRACE) [eventChunks, eventBytes, depth, startIndex] = [
					[],
					0,
					1,
					index
				];
			} else if (isEscaped) isEscaped = false;
			else if (byte === QUOTE) isInString = !isInString;
			else if (isInString) {
				isEscaped = byte === BACKSLASH;
				if (byte === NEWLINE) [depth, isInString] = [0, false];
			} else if (byte === OPEN_BRACE) depth++;
			else if (byte === CLOSE_BRACE && --depth === 0 && eventBytes <= MAX_EVENT_BYTES) yield* parseEvent([...eventChunks, chunk.subarray(startIndex, index + 1)]);
		}
		eventBytes += chunk.length - startIndex;
		if (depth > 0 && eventBytes <= MAX_EVENT_BYTES) eventChunks.push(chunk.subarray(startIndex));
	}
}
// src/agents/usage-file.ts
const EXPECTED_FORMAT_MESSAGE = "It must hold JSON such as {\"usd\":0.12,\"inputTokens\":9000,\"outputTokens\":400}, or Claude Code's events.";
async function readUsageFile(path, inputName, failure) {
	const claudeReader = createClaudeReader();
	let lastEvent;
	let errorDetail = EXPECTED_FORMAT_MESSAGE;
	try {
		for await (lastEvent of readEvents((0, node_fs.createReadStream)(path))) claudeReader.read(lastEvent);
	} catch (error) {
		errorDetail = `It cannot be read (${getErrorMessage(error)}).`;
	}
	const agentResult = claudeReader.getResult() ?? { usage: usageSchema.safeParse(lastEvent).data };
	const diagnostics = Object.values(agentResult.usage ?? {}).some((amount) => amount !== void 0) ? [] : [createDiagnostic("warning", `${inputName} gives no cost, so the run counts as max-usd-per-run. ${errorDetail}`)];
	return {
		...agentResult,
		failure: agentResult.failure ?? failure,
		diagnostics
	};
}
// src/agents/shell.ts
const createShellAgent = (script) => ({ async run({ log, ...agentRun }) {
	const directory = createTemporaryDirectory();
	const scriptFile = (0, node_path.join)(directory, "command.sh");
	const usageFile = (0, node_path.join)(directory, "usage.json");
	(0, node_fs.writeFileSync)(scriptFile, `${script.replaceAll("\r\n", "\n")}\n`);
	const bashArguments = [
		"--noprofile",
		"--norc",
		"-e",
		"-o",
		"pipefail",
		scriptFile
	];
	const env = {
		...agentRun.env,
		MEMSTEAD_USAGE_FILE: usageFile
	};
	const stdout = createMaskedOutput(log.stream);
	const stderr = createMaskedOutput(log.stream);
	const launchOptions = {
		...agentRun,
		env,
		stdout,
		stderr,
		cancel: installCancelHandlers()
	};
	const flushOutput = () => Promise.all([(0, node_stream_promises.finished)(stdout.end()), (0, node_stream_promises.finished)(stderr.end())]);
	const exitFailure = await log.withoutCommands(() => runProcessTree("bash", bashArguments, launchOptions).finally(flushOutput));
	const failure = exitFailure && `The command ${exitFailure}.`;
	if (!(0, node_fs.existsSync)(usageFile)) return { failure };
	return readUsageFile(usageFile, "MEMSTEAD_USAGE_FILE", failure);
} });
// src/git/output.ts
const SUBMODULE_MODE = "160000";
function createTreeEntry(path, mode, id) {
	const isSubmodule = mode.startsWith(SUBMODULE_MODE);
	return isSubmodule || mode.startsWith("100") ? {
		path,
		id,
		submodule: isSubmodule
	} : void 0;
}
function parseTreeRecord(record) {
	const tabIndex = record.indexOf("	");
	return createTreeEntry(record.slice(tabIndex + 1), record, record.slice(record.lastIndexOf(" ", tabIndex) + 1, tabIndex));
}
function parseDiffs(records) {
	let currentDiff = [];
	const diffs = new Map([["", currentDiff]]);
	for (let index = 0; index < records.length; index++) {
		const record = records[index];
		if (record.startsWith(":")) {
			const [fromMode = "", toMode = "", fromId = "", toId = "", status = ""] = record.slice(1).split(" ");
			const path = records[++index];
			const isSubmodule = fromMode === SUBMODULE_MODE || toMode === SUBMODULE_MODE;
			const from = createTreeEntry(path, fromMode, fromId);
			const to = createTreeEntry(path, toMode, toId);
			const entries = {
				from: `${fromMode} ${fromId}\t${path}`,
				to: `${toMode} ${toId}\t${path}`
			};
			currentDiff.push({
				path,
				submodule: isSubmodule,
				status,
				from,
				to,
				entries
			});
		} else {
			currentDiff = [];
			diffs.set(record, currentDiff);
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
async function createTemporaryIndex(store, tree) {
	const env = {
		...store.env,
		GIT_INDEX_FILE: (0, node_path.join)(createTemporaryDirectory(), "index")
	};
	await runGit(store.directory, [
		"read-tree",
		"--no-sparse-checkout",
		tree ?? "--empty"
	], { env });
	return env;
}
async function editTree(store, tree, entries) {
	const env = await createTemporaryIndex(store, tree);
	await runGit(store.directory, [
		"update-index",
		"-z",
		"--index-info"
	], {
		env,
		input: entries
	});
	return runGit(store.directory, ["write-tree", "--missing-ok"], { env });
}
async function diffTrees({ directory, env }, from, to) {
	return parseDiff(await readGitRecords(directory, [
		"diff-tree",
		"-r",
		"-z",
		"--no-renames",
		from,
		to
	], { env }));
}
async function storeFiles({ directory, env }, files) {
	const entries = [];
	for (const [path, input] of Object.entries(files)) entries.push(`100644 ${await runGit(directory, [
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
	const identityVariables = ["AUTHOR", "COMMITTER"].flatMap((role) => Object.entries(IDENTITY).map(([field, value]) => [`GIT_${role}_${field}`, value]));
	const args = [
		"commit-tree",
		"--no-gpg-sign",
		...parents.flatMap((parent) => ["-p", parent]),
		tree
	];
	return runGit(store.directory, args, {
		env: {
			...store.env,
			...Object.fromEntries(identityVariables)
		},
		input: Buffer.from(message)
	});
}
async function commitToBranch(store, branch, entries, message) {
	const tip = await runGit(store.directory, [
		"rev-parse",
		"--verify",
		branch
	]);
	const commit = await commitTree(store, await editTree(store, tip, entries), [tip], message);
	await runGit(store.directory, [
		"update-ref",
		branch,
		commit,
		tip
	]);
}
async function formatPatch(store, tree, differences) {
	const editedTree = await editTree(store, tree, differences.map((difference) => difference.entries.to));
	return readGitBytes(store.directory, [
		"-c",
		"core.bigFileThreshold=64m",
		"diff-tree",
		"-p",
		tree,
		editedTree
	], store);
}
function listTreeRecords({ directory, env }, tree) {
	return readGitRecords(directory, [
		"ls-tree",
		"-r",
		"-z",
		tree
	], { env });
}
function listTreePaths({ directory, env }, tree, pathspecs = []) {
	return readGitRecords(directory, [
		"ls-tree",
		"-r",
		"-z",
		"--name-only",
		tree,
		"--",
		...pathspecs
	], { env });
}
async function searchTree({ directory, env }, tree, text) {
	const { stdout } = await tryRunGit(directory, [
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
function resolveTree({ directory, env }, revision) {
	return runGit(directory, ["rev-parse", `${revision}^{tree}`], { env });
}
// src/git/work-tree.ts
const ADD_ALL_ARGS = [...[
	"core.splitIndex=false",
	"core.safecrlf=false",
	"core.looseCompression=1"
].flatMap((setting) => ["-c", setting]), ...[
	"add",
	"--all",
	"--ignore-errors"
]];
const listLatin1Records = async (directory, args, options) => (await readGitBytes(directory, args, options)).toString("latin1").split("\0").slice(0, -1);
const toBytes = (latin1Text) => Buffer.from(latin1Text, "latin1");
const toInput = (records) => toBytes(records.map((record) => `${record}\0`).join(""));
async function addForcedFiles({ directory, env, forcedPaths }, kindFlags) {
	const paths = forcedPaths.length > 0 ? await listLatin1Records(directory, [
		"ls-files",
		"-z",
		...kindFlags,
		"--",
		...forcedPaths
	], { env }) : [];
	if (paths.length === 0) return;
	await runGit(directory, [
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
async function addAllFiles(workTree) {
	const { code, stderr } = await tryRunGit(workTree.directory, ADD_ALL_ARGS, workTree);
	if (code > 1) throw new UserError(`git add failed in ${workTree.directory}: ${stderr}`);
	await addForcedFiles(workTree, ["--others"]);
}
async function openExistingRepository(directory, temporaryDirectory) {
	const gitPathFlags = [
		"index",
		"objects",
		"info/exclude"
	].flatMap((name) => ["--git-path", name]);
	const [indexFile, objectDirectory, excludeFile] = (await readGitRecords(directory, ["rev-parse", ...gitPathFlags])).map((path) => (0, node_path.resolve)(directory, path));
	const env = {
		GIT_INDEX_FILE: (0, node_path.join)(temporaryDirectory, "index"),
		GIT_OBJECT_DIRECTORY: (0, node_path.join)(temporaryDirectory, "objects")
	};
	writeFileAtomically((0, node_path.join)(env.GIT_OBJECT_DIRECTORY, "info/alternates"), objectDirectory);
	const savedIndexFile = (0, node_path.join)(temporaryDirectory, "saved-index");
	for (const destination of (0, node_fs.existsSync)(indexFile) ? [savedIndexFile, env.GIT_INDEX_FILE] : []) (0, node_fs.cpSync)(indexFile, destination, { preserveTimestamps: true });
	return {
		env,
		git: {
			...await readHead(directory),
			index: indexFile,
			savedIndex: savedIndexFile,
			exclude: excludeFile
		}
	};
}
async function createBareRepository(directory, temporaryDirectory) {
	await runGit(temporaryDirectory, [
		"init",
		"--bare",
		"--quiet"
	]);
	return { env: {
		GIT_DIR: temporaryDirectory,
		GIT_WORK_TREE: directory
	} };
}
async function saveWorkTree(directory, temporaryDirectory, forcedPaths) {
	(0, node_fs.mkdirSync)(temporaryDirectory, { recursive: true });
	const store = {
		directory,
		forcedPaths,
		...await ((0, node_fs.existsSync)((0, node_path.join)(directory, ".git")) ? openExistingRepository : createBareRepository)(directory, temporaryDirectory)
	};
	await addAllFiles(store);
	return {
		...store,
		tree: await runGit(directory, ["write-tree", "--missing-ok"], store)
	};
}
async function diffIndex(workTree) {
	const args = [
		"diff-index",
		"--cached",
		"-z",
		"--no-renames",
		"--ignore-submodules=none",
		workTree.tree
	];
	return parseDiff(await readGitRecords(workTree.directory, args, workTree));
}
async function diffWorkTree(workTree) {
	await addAllFiles(workTree);
	return diffIndex(workTree);
}
async function diffForcedFiles(workTree) {
	await addForcedFiles(workTree, ["--others", "--cached"]);
	return diffIndex(workTree);
}
async function listNewFiles(workTree) {
	const env = await createTemporaryIndex(workTree, workTree.tree);
	return (await readGitRecords(workTree.directory, [
		"ls-files",
		"-z",
		"--others",
		"--exclude-standard"
	], { env })).map((path) => path.replace(/\/$/, ""));
}
async function restoreFiles(workTree, differences) {
	const selectedPaths = new Set(differences.flatMap(({ submodule, path }) => submodule ? [] : path));
	const listPaths = async (filter) => {
		const args = [
			"diff-index",
			"--cached",
			"-z",
			"--name-only",
			"--no-renames",
			`--diff-filter=${filter}`,
			workTree.tree
		];
		return (await listLatin1Records(workTree.directory, args, workTree)).filter((path) => selectedPaths.has(`${toBytes(path)}`));
	};
	const [addedPaths, modifiedOrDeletedPaths] = await Promise.all([listPaths("A"), listPaths("a")]);
	for (const path of addedPaths) (0, node_fs.rmSync)(Buffer.concat([Buffer.from(`${workTree.directory}/`), toBytes(path)]), { force: true });
	if (modifiedOrDeletedPaths.length === 0) return;
	const env = await createTemporaryIndex(workTree, workTree.tree);
	await runGit(workTree.directory, [
		"checkout-index",
		"--force",
		"-z",
		"--stdin"
	], {
		env,
		input: toInput(modifiedOrDeletedPaths)
	});
}
async function restoreIndex(workTree, isSelected) {
	if (!workTree.git) return;
	const indexFiles = [workTree.git.savedIndex, workTree.git.index];
	if (indexFiles.every(node_fs.existsSync) && (0, node_fs.readFileSync)(workTree.git.index).equals((0, node_fs.readFileSync)(workTree.git.savedIndex))) return;
	const listEntries = (indexFile) => listLatin1Records(workTree.directory, [
		"ls-files",
		"-s",
		"-z"
	], { env: { GIT_INDEX_FILE: indexFile } });
	const [savedEntries, currentEntries] = (await Promise.all(indexFiles.map(listEntries))).map((entries) => new Set(entries));
	const getEntryPath = (entry) => `${toBytes(entry.slice(entry.indexOf("	") + 1))}`;
	const subtractEntries = (entries, excludedEntries) => [...entries].filter((entry) => !excludedEntries.has(entry) && isSelected(getEntryPath(entry)));
	const input = [...subtractEntries(currentEntries, savedEntries).map((entry) => entry.replace(/^\d+/, "0")), ...subtractEntries(savedEntries, currentEntries)];
	if (input.length > 0) await runGit(workTree.directory, [
		"update-index",
		"-z",
		"--index-info"
	], { input: toInput(input) });
}
async function restoreHead({ directory, git: savedGit }, commit) {
	const reflogFlags = ["-m", "memstead-loop: undo a run's commits"];
	await runGit(directory, [
		"update-ref",
		...reflogFlags,
		"--no-deref",
		savedGit?.branch ?? "HEAD",
		commit
	]);
	if (savedGit?.branch) await runGit(directory, [
		"symbolic-ref",
		...reflogFlags,
		"HEAD",
		savedGit.branch
	]);
}
async function clearGitState({ directory, git: savedGit }) {
	if (!savedGit) return;
	for (const lockName of [
		"index",
		"HEAD",
		savedGit.branch ?? []
	].flat()) (0, node_fs.rmSync)((0, node_path.join)((0, node_path.dirname)(savedGit.index), `${lockName}.lock`), { force: true });
	for (const operation of ["merge", "rebase"]) await tryRunGit(directory, [operation, "--quit"]);
}
async function restorePushedFiles({ directory }, pushedCommit, paths) {
	if (paths.length === 0) return;
	const selectedPaths = new Set(paths);
	const changedPaths = await readGitRecords(directory, [
		"diff",
		"--name-only",
		"--no-renames",
		"-z",
		pushedCommit
	]);
	const input = Buffer.from(changedPaths.filter((path) => selectedPaths.has(path)).join("\0"));
	const args = [
		"--literal-pathspecs",
		"restore",
		"--staged",
		"--worktree",
		`--source=${pushedCommit}`,
		...["--pathspec-from-file=-", "--pathspec-file-nul"]
	];
	if (input.length > 0) await runGit(directory, args, { input });
}
// src/git/history.ts
function listCommits({ directory, env }, range, { firstParent = false } = {}) {
	return readGitRecords(directory, [
		"rev-list",
		...firstParent ? ["--first-parent"] : [],
		...range
	], { env });
}
function listReplayableCommits({ directory, env }, range) {
	return readGitRecords(directory, [
		"rev-list",
		"--reverse",
		"--topo-order",
		"--no-merges",
		"--min-parents=1",
		...range
	], { env });
}
function sortCommitsByTime({ directory, env }, commits) {
	return readGitRecords(directory, [
		"rev-list",
		"--no-walk",
		"--reverse",
		...commits
	], { env });
}
async function listCommitTrees({ directory, env }, range) {
	return (await readGitRecords(directory, [
		"log",
		"--no-show-signature",
		"--format=%T %H",
		...range
	], { env })).map((line) => line.split(" "));
}
async function listFileChanges({ directory, env }, range) {
	return parseDiff(await readGitRecords(directory, [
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
	return runGit(repository, [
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
async function findLastChange(repository, tip, path) {
	return `${(await tryRunGit(repository, [
		"rev-list",
		"-1",
		tip,
		"--",
		`:(literal)${path}`
	])).stdout}`.trim() || void 0;
}
async function findMergeBase({ directory, env }, firstCommit, secondCommit) {
	return `${(await tryRunGit(directory, [
		"merge-base",
		firstCommit,
		secondCommit
	], { env })).stdout}`.trim() || void 0;
}
function formatCommit({ directory, env }, commit, format) {
	return runGit(directory, [
		"log",
		"-1",
		"--no-show-signature",
		`--format=${format}`,
		commit
	], { env });
}
const readCommitMessage = (store, commit) => formatCommit(store, commit, "%B");
async function readCommitTime(store, commit) {
	return 1e3 * Number(await formatCommit(store, commit, "%ct"));
}
async function copyCommit(store, originalCommit, tree, parent, message) {
	const variableValues = (await formatCommit(store, originalCommit, "%an%n%ae%n%aI%n%cn%n%ce%n%cI")).split("\n");
	const variableNames = ["AUTHOR", "COMMITTER"].flatMap((role) => [
		"NAME",
		"EMAIL",
		"DATE"
	].map((field) => `GIT_${role}_${field}`));
	const env = {
		...store.env,
		...Object.fromEntries(variableNames.map((name, index) => [name, variableValues[index] ?? ""]))
	};
	return runGit(store.directory, [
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
	const stream = await readGitBytes(repository, [
		"fast-export",
		"--reference-excluded-parents",
		...range
	]);
	const input = transform(stream);
	if (!input.equals(stream)) await runGit(repository, [
		"fast-import",
		"--force",
		"--quiet"
	], { input });
}
// src/git/commits.ts
const COMMAND_COMMITTER = "memstead-loop";
async function listChangedPaths(directory, from, to) {
	const args = [
		"log",
		"-z",
		"-m",
		"--name-only",
		"--no-renames",
		"--format=",
		`${from}..${to}`
	];
	return [...new Set(await readGitRecords(directory, args))].filter(Boolean);
}
async function readAgentCommits({ directory, git: savedGit }) {
	if (!savedGit) return void 0;
	const from = savedGit.commit;
	const head = await readHead(directory).catch(() => ({
		commit: from,
		branch: "a branch with no commit"
	}));
	if (head.commit === from && head.branch === savedGit.branch) return void 0;
	const remoteRef = savedGit.branch?.replace("refs/heads/", "refs/remotes/origin/");
	const mergeBase = remoteRef && await findMergeBase({ directory }, head.commit, remoteRef);
	const pushedCommit = mergeBase && await isAncestor(directory, from, mergeBase) ? mergeBase : from;
	return {
		from,
		to: head.commit,
		isFastForward: head.branch === savedGit.branch && await isAncestor(directory, from, head.commit),
		pushed: pushedCommit,
		paths: await listChangedPaths(directory, from, head.commit),
		pushedPaths: await listChangedPaths(directory, from, pushedCommit)
	};
}
async function findUserHead(directory, startCommit) {
	const { commit } = await readHead(directory).catch(() => ({ commit: startCommit }));
	if (commit === startCommit) return startCommit;
	return (await readGitRecords(directory, [
		"log",
		"--walk-reflogs",
		"--no-show-signature",
		"--format=%H %gn",
		"HEAD",
		"--"
	])).find((line) => line.startsWith(startCommit) || line.slice(startCommit.length + 1) !== "memstead-loop")?.slice(0, startCommit.length) ?? commit;
}
async function includeUserCommits(workTree) {
	if (!workTree.git) return workTree;
	const previousUserCommits = workTree.userCommits ?? {
		head: workTree.git.commit,
		paths: []
	};
	const head = await findUserHead(workTree.directory, workTree.git.commit);
	if (head === previousUserCommits.head) return workTree;
	const differences = await diffTrees(workTree, previousUserCommits.head, head);
	const entries = differences.map((difference) => difference.entries.to);
	const paths = [...previousUserCommits.paths, ...differences.map(({ path }) => path)];
	return {
		...workTree,
		tree: await editTree(workTree, workTree.tree, entries),
		userCommits: {
			head,
			paths
		}
	};
}
// src/git/objects.ts
async function resolveMultilineNames(repository, names, env) {
	const resolvedNames = [...names];
	for (const [index, name] of names.entries()) {
		if (!/[\r\n]/.test(name)) continue;
		const { ok, stdout } = await tryRunGit(repository, [
			"rev-parse",
			"--verify",
			"--quiet",
			name
		], { env });
		resolvedNames[index] = ok ? `${stdout}`.trim() : "";
	}
	return resolvedNames;
}
async function readObjects(repository, names, env) {
	const output = await readGitBytes(repository, ["cat-file", "--batch"], {
		input: await resolveMultilineNames(repository, names, env),
		env
	});
	let offset = 0;
	return names.map(() => {
		const headerEnd = output.indexOf("\n", offset);
		const [, id, size] = /^([0-9a-f]+) \w+ (\d+)$/.exec(output.toString("utf8", offset, headerEnd)) ?? [];
		offset = headerEnd + 1;
		if (!id) return void 0;
		const bytes = output.subarray(offset, offset + Number(size));
		offset += bytes.length + 1;
		return {
			id,
			bytes
		};
	});
}
async function readObjectSizes(repository, names, env) {
	const input = await resolveMultilineNames(repository, names, env);
	return (await readGitRecords(repository, ["cat-file", "--batch-check=%(objectsize)"], {
		input,
		env
	})).map((line) => Number(line) || 0);
}
const isCommitId = (text) => /^[0-9a-f]{40,64}$/.test(text);
// src/git/changes.ts
const createEmptyChanges = () => ({
	added: [],
	modified: [],
	deleted: []
});
const getChangeKind = (before, after) => before === void 0 ? "added" : after === void 0 ? "deleted" : "modified";
// src/util/collections.ts
function compareText(a, b) {
	let index = 0;
	while (index < a.length && a.charCodeAt(index) === b.charCodeAt(index)) index++;
	return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}
const sortUniqueStrings = (items) => [...new Set(items)].sort(compareText);
const sortRecordByKey = (record) => Object.fromEntries(Object.entries(record).sort(([a], [b]) => compareText(a, b)));
function appendToGroup(listsByKey, key, item) {
	if (!listsByKey.get(key)?.push(item)) listsByKey.set(key, [item]);
}
// src/memstead/hash.ts
const MAX_HASHED_BYTES = 256 * MEGABYTE;
const hashText = (text) => computeDigest(text).slice(0, 16);
function hashFile(path) {
	const stats = (0, node_fs.existsSync)(path) ? (0, node_fs.statSync)(path) : void 0;
	if (!stats?.isFile()) return "gone";
	if (stats.size > MAX_HASHED_BYTES) return `size${stats.size}`;
	return hashContent((0, node_fs.readFileSync)(path));
}
function hashContent(bytes) {
	if (!(0, node_buffer.isUtf8)(bytes)) return hashText(bytes);
	const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
	let endIndex = text.length;
	while (text[endIndex - 1] === "\n") endIndex--;
	return hashText(text.slice(0, endIndex));
}
const hashTree = (files, getFileHash) => hashContent(Buffer.from(files.map((file) => `${getFileHash(file)}  ${file}`).join("\n")));
// src/memstead/advance.ts
const recordSchema = _default(record(string(), unknown()), {});
const advanceSchema = object({
	dispositions: recordSchema,
	exclusions: recordSchema,
	entity_exclusions: recordSchema
});
const getAdvanceStorePath = (bindingId) => `.memstead/state/advance/${bindingId}.json`;
const getOneShotMarkerPath = (bindingId) => `.memstead/state/one-shot/${bindingId}.done`;
const tagDisposition = (verdict, hash) => `${verdict} @${hash}`;
const getDispositionHash = (disposition = "") => / @(\w+)$/.exec(disposition)?.[1];
function formatAcceptedDisposition(commit) {
	return commit ? `accepted at ${commit}` : "accepted";
}
function getAcceptedCommit({ dispositions }, path) {
	return /^accepted at ([0-9a-f]{40,64}) @\w+$/.exec(dispositions[path] ?? "")?.[1];
}
const getPartKey = (path, kind) => `${path}#part of the ${kind}`;
const isPartKey = (key) => /#part of the (change|file)$/.test(key);
const REVIEWED_SIZE_PATTERN = / \(reviewed at (\d+) bytes\)$/;
function getReviewedSize({ exclusions }, path) {
	const size = REVIEWED_SIZE_PATTERN.exec(`${exclusions[path]}`)?.[1];
	return size === void 0 ? void 0 : Number(size);
}
function setReviewedSize({ exclusions }, path, size) {
	if (!Object.hasOwn(exclusions, path)) return;
	exclusions[path] = `${`${exclusions[path]}`.replace(REVIEWED_SIZE_PATTERN, "")} (reviewed at ${size} bytes)`;
}
function readAdvance(root, bindingId) {
	const advance = parseAdvance(getAdvanceStorePath(bindingId), readFileWithLimit(root, getAdvanceStorePath(bindingId), 64));
	for (const path of advance.disposed) {
		const hash = getDispositionHash(advance.dispositions[path]);
		if (hash === void 0 || hash === hashFile((0, node_path.join)(root, path)) && !isDirectory((0, node_path.join)(root, path))) continue;
		advance.disposed.delete(path);
		advance.reopened.push(path);
	}
	return advance;
}
function parseAdvance(fileName, bytes) {
	if (!bytes) return {
		dispositions: {},
		disposed: new Set(),
		reopened: [],
		excluded: new Set(),
		exclusions: {},
		digest: ""
	};
	const store = parseJson(fileName, bytes, advanceSchema);
	const hasDecisions = Object.values(store).some((decisions) => Object.keys(decisions).length > 0);
	return {
		dispositions: Object.fromEntries(Object.entries(store.dispositions).map(([path, disposition]) => [path, `${disposition}`])),
		disposed: new Set(Object.keys(store.dispositions).filter((key) => !isPartKey(key))),
		reopened: [],
		excluded: new Set(Object.keys(store.exclusions)),
		exclusions: store.exclusions,
		digest: hasDecisions ? computeDigest(JSON.stringify(store)) : ""
	};
}
function readAdvanceStore(root, bindingId) {
	const bytes = readFileWithLimit(root, getAdvanceStorePath(bindingId), 64);
	parseAdvance(getAdvanceStorePath(bindingId), bytes);
	return {
		binding: bindingId,
		frozen_slice: createEmptyChanges(),
		dispositions: {},
		exclusions: {},
		exclusion_sources: {},
		...JSON.parse(`${bytes ?? "{}"}`)
	};
}
function writeAdvanceStore(root, store) {
	const { binding: bindingId, frozen_slice, ...records } = store;
	const nonEmptyRecords = Object.entries(records).filter(([, record]) => Object.keys(record).length > 0);
	const sortedRecords = nonEmptyRecords.map(([name, record]) => [name, Array.isArray(record) ? record : sortRecordByKey(record)]);
	const text = JSON.stringify({
		binding: bindingId,
		frozen_slice,
		dispositions: {},
		...Object.fromEntries(sortedRecords)
	}, null, 2);
	if (nonEmptyRecords.length > 0) writeFileAtomically((0, node_path.join)(root, getAdvanceStorePath(bindingId)), text);
	else (0, node_fs.rmSync)((0, node_path.join)(root, getAdvanceStorePath(bindingId)), { force: true });
}
const hasOneShotMarker = (root, { id, operations }) => operations.build?.mode === "one-shot" && (0, node_fs.existsSync)((0, node_path.join)(root, getOneShotMarkerPath(id)));
function writeOneShotMarker(root, bindingId) {
	writeFileAtomically((0, node_path.join)(root, getOneShotMarkerPath(bindingId)), "This one-shot build has run. To run it again, start memstead-loop with \"force\" and this binding.\n");
}
// node_modules/picomatch/lib/constants.js
var require_constants = __commonJSMin(((exports, module) => {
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
var require_utils = __commonJSMin(((exports) => {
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
var require_scan = __commonJSMin(((exports, module) => {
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
var require_parse = __commonJSMin(((exports, module) => {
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
var require_picomatch$1 = __commonJSMin(((exports, module) => {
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
// src/util/glob.ts
var import_picomatch = __toESM(__commonJSMin(((exports, module) => {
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
}))(), 1);
const PICOMATCH_OPTIONS = {
	bash: true,
	dot: true,
	noextglob: true,
	nonegate: true,
	fastpaths: false,
	strictSlashes: true
};
const GLOB_TOKEN = /\\.|\[[!^]?\]?(?:\[:\w+:\]|[^\]])*\]|(?<=^|[/{,])(?:\*\*\/)+|\*+|./gs;
const isBackwardRange = (characterClass) => [...characterClass.slice(1, -1).matchAll(/.-./gs)].some(([range]) => range.charCodeAt(0) > range.charCodeAt(2));
function translateGlob(pattern) {
	let braceDepth = 0;
	const throwSyntaxError = (cause, fix = "Close it, or escape it with a backslash") => {
		throw new UserError(`the pattern "${pattern}" has ${cause}. ${fix}.`);
	};
	const translatedPattern = pattern.replace(GLOB_TOKEN, (token) => {
		if (token === "[") throwSyntaxError("an unclosed \"[\"");
		if (token === "\\") throwSyntaxError("a backslash at its end");
		if (token === "{") braceDepth++;
		if (token === "}" && --braceDepth < 0) throwSyntaxError("a \"}\" with no \"{\"");
		if (token === "{") return "{\\n,";
		if (token === "?") return "{?,/}";
		if (token.length > 2 && isBackwardRange(token)) throwSyntaxError("a range that runs backwards", "Swap its ends");
		if (token.startsWith("*")) return token.endsWith("/") ? "{,*/}" : "*";
		if (/^\[[!^]/.test(token)) return `{[^${token.slice(2)},/}`;
		if (token.startsWith("[")) return token;
		const literal = token.at(-1);
		return token.length === 1 && braceDepth + Number(token === "}") > 0 && ",}".includes(token) || /[\w/\x80-\xff]/.test(literal) ? literal : `\\${literal}`;
	});
	if (braceDepth > 0) throwSyntaxError("an unclosed \"{\"");
	return translatedPattern;
}
function assertValidGlob(pattern) {
	translateGlob(toByteString(pattern));
}
const matcherCache = new Map();
const toByteString = (text) => Buffer.from(text).toString("latin1");
function compileGlob(pattern) {
	let matcher = matcherCache.get(pattern);
	if (!matcher) {
		const encodeText = /[?[]/.test(pattern) ? toByteString : (text) => text;
		const regex = pattern ? import_picomatch.default.makeRe(translateGlob(encodeText(pattern)), {
			...PICOMATCH_OPTIONS,
			literalBrackets: false,
			flags: "s"
		}) : /^$/;
		matcher = (path) => regex.test(encodeText(path));
		matcherCache.set(pattern, matcher);
	}
	return matcher;
}
const getLiteralPrefix = (pattern) => pattern.split(/[*?[{]/, 1)[0];
const escapeGlob = (path) => path.replace(/[*?[\]{}\\]|^\s|\s$/g, "\\$&");
// src/memstead/deny-patterns.ts
const MATCH_ALL_PATTERN = /^(\*\*\/)*\*+$/;
const isExistingDirectory = (parent, path) => (0, node_fs.existsSync)((0, node_path.join)(parent, path)) && isDirectory((0, node_path.join)(parent, path));
function assertValidDenies(denyPaths) {
	for (const pattern of denyPaths) assertValidGlob(pattern);
}
function findOverbroadDenies(root, denyPaths) {
	const warnings = [];
	for (const pattern of denyPaths) {
		const literalPrefix = getLiteralPrefix(pattern);
		if (literalPrefix === "" || literalPrefix === pattern || MATCH_ALL_PATTERN.test(pattern.slice(literalPrefix.length))) continue;
		if (!literalPrefix.endsWith("/") && !isExistingDirectory(root, literalPrefix)) continue;
		const suggestedPattern = `**/${pattern.replace(/^(\.\.\/)+/, "")}`;
		warnings.push(`deny_paths: ${JSON.stringify(pattern)} denies all of ${node_path.posix.join(literalPrefix, "/")}, because the engine also denies the path before the first wildcard. To deny only the files that match, write ${JSON.stringify(suggestedPattern)}.`);
	}
	return warnings;
}
// src/memstead/binding.ts
const PROJECTIONS_DIRECTORY = ".memstead/projections";
const MAX_BINDINGS = 2e3;
const MAX_BINDING_MEGABYTES = 1;
const operationShape = {
	trigger: _enum([
		"loop",
		"manual",
		"on-event"
	]),
	batch_size: countSchema
};
const stringListSchema = _default(array(string()), []);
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
const bindingScopeSchema = object({
	destination_mem: string(),
	sources: _default(array(sourceSchema), []),
	reference_mems: stringListSchema,
	deny_paths: stringListSchema
});
const declarationSchema = object({
	version: literal(2, "expected 2; migrate an older binding with the engine, and update memstead-loop for a newer"),
	...bindingScopeSchema.shape,
	intent: nullish(string()),
	rules: optional(unknown()),
	prune: nullish(object({})),
	coverage_semantics: nullish(_enum(["exhaustive", "curated"])),
	operations: object({
		build: nullish(object({
			mode: _enum(["discovery", "one-shot"]),
			...operationShape,
			post_actions: optional(unknown())
		})),
		sync: nullish(object(operationShape)),
		verify: nullish(object({
			...operationShape,
			adjudication_cap: _default(countSchema, 50),
			full_resync_every: _default(countSchema, 20)
		}))
	})
});
const getBindingFilePath = (id) => `${PROJECTIONS_DIRECTORY}/${id}.json`;
const isPathSource = ({ type }) => type !== "graph" && type !== "web";
function assertUsableSources(file, { sources }) {
	for (const source of sources) {
		const throwSourceError = (cause) => {
			throw new UserError(`${file}: source "${source.name}": ${cause}`);
		};
		if (sources.find(({ name }) => name === source.name) !== source) throwSourceError("its name is used twice. Rename one.");
		for (const { path } of source.scope) {
			if (source.type === "web") throwSourceError("a web source takes no scope. Remove it.");
			if (source.type === "graph" && !/^(\*|(type|id):\s*\S.*)$/.test(path.trim())) throwSourceError(`"${path}" does not select entities. Write *, type:<type> or id:<glob>.`);
			const matcher = isPathSource(source) && catchUserError(() => compileGlob(path));
			if (matcher instanceof UserError) throwSourceError(matcher.message);
		}
	}
}
function findMisspeltKeys(file, json) {
	const { sources = [], operations } = json;
	return [
		[json, declarationSchema.shape],
		[operations, declarationSchema.shape.operations.shape],
		...sources.map((source) => [source, sourceSchema.shape])
	].flatMap(([actualObject, expectedShape]) => Object.keys(actualObject).flatMap((key) => {
		const suggestedKey = key in expectedShape ? void 0 : findClosestMatch(key, Object.keys(expectedShape));
		if (!suggestedKey) return [];
		return createDiagnostic(suggestedKey === "deny_paths" ? "error" : "warning", `${file}: "${key}" is ignored. Did you mean "${suggestedKey}"?`);
	}));
}
function readBinding(root, id) {
	const file = getBindingFilePath(id);
	const createErrorResult = ({ message }, bindingScope) => ({
		binding: {
			id,
			errorMessage: message,
			bindingScope
		},
		diagnostics: []
	});
	const json = catchUserError(() => parseJson(file, readFileWithLimit(root, file, MAX_BINDING_MEGABYTES) ?? Buffer.of(), unknown()));
	if (json instanceof UserError) return createErrorResult(json);
	const declaration = catchUserError(() => validateJson(file, json, declarationSchema));
	const bindingScope = declaration instanceof UserError ? bindingScopeSchema.safeParse(json).data : declaration;
	const sourceError = bindingScope && catchUserError(() => assertUsableSources(file, bindingScope));
	if (sourceError instanceof UserError) return createErrorResult(sourceError);
	if (/[:\\]/.test(id)) return createErrorResult(new UserError(`${file}: the engine never runs an id with ":" or "\\". Rename the file.`), bindingScope);
	if (declaration instanceof UserError) return createErrorResult(declaration, bindingScope);
	const { deny_paths } = declaration;
	const denyError = catchUserError(() => assertValidDenies(deny_paths));
	if (denyError instanceof UserError) return createErrorResult(new UserError(`${file}: deny_paths: ${denyError.message}`), bindingScope);
	const misspeltKeys = findMisspeltKeys(file, json);
	const keyError = misspeltKeys.find(({ level }) => level === "error");
	if (keyError) return createErrorResult(new UserError(keyError.message), bindingScope);
	const warnings = findOverbroadDenies(root, deny_paths).map((message) => createDiagnostic("warning", `${file}: ${message}`));
	return {
		binding: {
			...declaration,
			id
		},
		diagnostics: [...misspeltKeys, ...warnings]
	};
}
function readBindings(root) {
	const files = listFiles((0, node_path.join)(root, PROJECTIONS_DIRECTORY)).filter((path) => path.includes("/") && path.endsWith(".json"));
	if (files.length > MAX_BINDINGS) throw new UserError(`${PROJECTIONS_DIRECTORY} holds ${files.length} bindings; the limit is ${MAX_BINDINGS}. Split the workspace.`);
	return files.map((path) => path.slice(0, -5)).sort(compareText).map((id) => readBinding(root, id));
}
const getCoverageSemantics = ({ coverage_semantics, sources }) => coverage_semantics ?? (sources.some(({ type }) => type === "web") ? "curated" : "exhaustive");
const shouldArchiveSource = ({ operations: { build } }) => build?.mode === "one-shot" && build.post_actions?.archive_source === true;
function listSourceMems({ sources, reference_mems, destination_mem }) {
	return [...sources.filter(({ type, scope }) => type === "graph" && scope.some(({ mode }) => mode === "allow")).map(({ name, pointer }) => ({
		name,
		mem: pointer
	})), ...reference_mems.map((mem) => ({
		name: mem,
		mem
	}))].filter(({ mem }) => mem !== destination_mem);
}
// src/memstead/binding-hash.ts
function toCanonicalJson(value) {
	if (Array.isArray(value)) return `[${value.map(toCanonicalJson).join(",")}]`;
	if (typeof value !== "object" || value === null) return JSON.stringify(value ?? null);
	return `{${Object.entries(value).sort(([a], [b]) => compareText(a, b)).map(([key, field]) => `${JSON.stringify(key)}:${toCanonicalJson(field)}`).join(",")}}`;
}
function computeBindingHash(binding, preparationVersion = 4) {
	const { version, intent, rules, destination_mem, reference_mems, deny_paths, operations } = binding;
	const hashInput = {
		version,
		intent,
		rules,
		destination_mem,
		reference_mems,
		deny_paths,
		coverage_semantics: getCoverageSemantics(binding),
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
	return (0, node_crypto.createHash)("sha256").update(toCanonicalJson(hashInput)).digest("hex");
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
function findWorkspace(startPath) {
	const startDirectory = (0, node_path.resolve)(startPath);
	const root = isDirectory(startDirectory) && findAncestorDirectory(startDirectory, (directory) => (0, node_fs.existsSync)((0, node_path.join)(directory, ".memstead/workspace.toml")));
	if (root) return resolveRealPath(root);
	throw new UserError(`${isDirectory(startDirectory) ? `No ${WORKSPACE_FILE} in or above ${startDirectory}` : `The workspace ${startDirectory} is not a directory`}. Check out the repository first, set "workspace" to the directory that holds .memstead, or make one: memstead-loop init`);
}
function readSettings(root) {
	const text = new TextDecoder().decode(readFileWithLimit(root, WORKSPACE_FILE, 1));
	try {
		return parse(text);
	} catch (error) {
		const [cause] = getErrorMessage(error).split("\n");
		throw new UserError(`${WORKSPACE_FILE} is not valid TOML (${cause}).`, "Correct it, or restore it from git.");
	}
}
function readWorkspace(root) {
	const { format } = readSettings(root);
	if (format !== WORKSPACE_FORMAT) throw new UserError(`${WORKSPACE_FILE} has ${format ? `the format "${format}"` : "no format line"}, and this release reads only "${WORKSPACE_FORMAT}". Update memstead-loop if a newer engine wrote it; else restore it from git.`);
	const mountsBytes = readFileWithLimit(root, MOUNTS_FILE, 16);
	const readResults = readBindings(root);
	const declaredBindings = readResults.map(({ binding }) => binding);
	return {
		root,
		mounts: mountsBytes ? parseJson(MOUNTS_FILE, mountsBytes, mountsSchema).mounts : [],
		bindings: declaredBindings.filter((binding) => "operations" in binding),
		invalidBindings: declaredBindings.filter((binding) => !("operations" in binding)),
		diagnostics: readResults.flatMap(({ diagnostics }) => diagnostics)
	};
}
const listBindingIds = ({ bindings, invalidBindings }) => [...bindings, ...invalidBindings].map(({ id }) => id);
const listMemBindingIds = ({ bindings }, mem) => bindings.filter(({ destination_mem }) => destination_mem === mem).map(({ id }) => id);
function getMount({ mounts }, mem) {
	const mount = mounts.find((candidate) => candidate.mem === mem);
	if (mount) return mount;
	const memList = mounts.slice(0, 10).map((candidate) => `"${candidate.mem}"`).join(", ") + (mounts.length > 10 ? " and more" : "");
	throw new UserError(`The mem "${mem}" is not in ${MOUNTS_FILE}, which lists ${memList || "none"}. Create it, or correct the name.`);
}
// src/memstead/mems.ts
const ANCHORS_FILE = ".memstead/anchors.json";
const CONFIG_FILE = ".memstead/config.json";
const CHANGELOG_FILE = ".memstead/changes.jsonl";
const META_BRANCH = "refs/heads/__MEMSTEAD";
const CHANGELOG_TAIL_BYTES = 65536;
const CHANGELOG_RESERVE_MEGABYTES = 1;
const configSchema = object({ syncState: _default(record(string(), string()), {}) });
const getMemRepositoryPath = (root, { gitdir }) => {
	const path = (0, node_path.resolve)(root, gitdir);
	return path.endsWith(".git") && (0, node_fs.existsSync)((0, node_path.join)((0, node_path.dirname)(path), ".git")) ? (0, node_path.dirname)(path) : path;
};
const getMemRepoConfigPath = (mem) => `mems/${mem}/config.json`;
function getMaxMegabytes(path) {
	if (path.endsWith(".memstead/anchors.json") || path.endsWith(".memstead/changes.jsonl")) return 256;
	return path.includes("state/advance/") ? 64 : 16;
}
const isOversize = (path, size) => size > getMaxMegabytes(path) * MEGABYTE;
const parseBaselines = (name, config) => parseJson(name, config, configSchema).syncState;
const isEntityFile = (file = "") => file.endsWith(".md") && node_path.posix.basename(file) !== "README.md" && !/(^|\/)\.memstead\//.test(file);
const isEntityText = (text) => /^\uFEFF?---\r?\n(?:.+\r?\n)*?type:/.test(text);
function scanEntityFiles(directory, isAtRoot) {
	const skippedDirectories = [
		".memstead",
		".git",
		"node_modules"
	];
	return listFiles(directory, (name) => skippedDirectories.includes(name)).filter(isEntityFile).filter((path) => !isAtRoot || isEntityText(readTextPrefix((0, node_path.join)(directory, path)).text)).sort();
}
function readChangelogToken(directory) {
	const path = (0, node_path.join)(directory, CHANGELOG_FILE);
	if (!(0, node_fs.existsSync)(path)) return "";
	const fileDescriptor = (0, node_fs.openSync)(path, "r");
	const { size } = (0, node_fs.fstatSync)(fileDescriptor);
	const tail = Buffer.allocUnsafe(Math.min(size, CHANGELOG_TAIL_BYTES));
	(0, node_fs.readSync)(fileDescriptor, tail, 0, tail.length, size - tail.length);
	(0, node_fs.closeSync)(fileDescriptor);
	for (const line of tail.toString().split("\n").reverse()) {
		const timestamp = /^\{.*?"ts":\s*"([^"]+)".*\}\s*$/.exec(line)?.[1];
		if (timestamp) return timestamp;
	}
	return "";
}
function assertChangelogCapacity(root, path) {
	const maxMegabytes = getMaxMegabytes(path) - CHANGELOG_RESERVE_MEGABYTES;
	if (((0, node_fs.statSync)((0, node_path.join)(root, path), { throwIfNoEntry: false })?.size ?? 0) <= maxMegabytes * 1048576) return;
	throw new UserError(`${path} is larger than the limit of ${maxMegabytes} MB.`, "Delete its oldest lines, and commit it.");
}
function readFolderMem(root, name, path, isAfterRun) {
	const directory = (0, node_path.resolve)(root, path);
	const prefix = getPathPrefix(root, directory);
	const readFile = (file) => readFileWithLimit(root, prefix + file, getMaxMegabytes(file));
	const configFile = prefix + CONFIG_FILE;
	const config = readFile(CONFIG_FILE);
	if (!config) throw new UserError(`The mem "${name}" has no ${configFile}.`, `Commit and check out its directory, or fix ${MOUNTS_FILE}.`);
	if (!isAfterRun) assertChangelogCapacity(root, prefix + CHANGELOG_FILE);
	const hash = (0, node_crypto.createHash)("sha256");
	const addToHash = (file, text) => hash.update(`${file}\0${text.replaceAll("\r\n", "\n")}\0`);
	const getDigest = () => hash.copy().digest("hex").slice(0, 20);
	for (const file of scanEntityFiles(directory, directory === root)) {
		const { text, isComplete } = readTextPrefix(`${directory}/${file}`);
		addToHash(file, isComplete ? text : `${readFile(file)}`);
	}
	const entities = getDigest();
	const anchors = readFile(ANCHORS_FILE);
	assertCompleteAnchorsJson(prefix + ANCHORS_FILE, anchors);
	if (anchors) addToHash(ANCHORS_FILE, anchors.toString());
	return {
		name,
		token: readChangelogToken(directory),
		entities,
		content: getDigest(),
		baselines: parseBaselines(configFile, config)
	};
}
function assertCompleteAnchorsJson(name, bytes) {
	if (bytes?.toString("utf8", 0, 1024).trim()) decodeJson(name, bytes);
}
async function readBranchMems(repository, mems) {
	if (!(0, node_fs.existsSync)(repository)) throw new UserError(`The mem-repo ${repository} is missing. Clone it there, then fetch its branches: ${FETCH_BRANCHES_COMMAND}`);
	const getConfigObjectName = (name) => `__MEMSTEAD:${getMemRepoConfigPath(name)}`;
	const objectNames = mems.flatMap(([name, branch]) => [
		branch,
		getConfigObjectName(name),
		`${branch}:${ANCHORS_FILE}`
	]);
	const sizes = await readObjectSizes(repository, objectNames);
	const objects = await readObjects(repository, objectNames.map((objectName, index) => isOversize(objectName, sizes[index] ?? 0) ? "" : objectName));
	return mems.map(([name, branch], index) => catchUserError(() => {
		for (const objectIndex of [3 * index + 1, 3 * index + 2]) assertSizeWithinLimit(objectNames[objectIndex], sizes[objectIndex] ?? 0, getMaxMegabytes(objectNames[objectIndex]));
		const [tip, config, anchors] = objects.slice(3 * index, 3 * index + 3);
		if (!tip || !config) throw new UserError(`${repository} has no ${tip ? getConfigObjectName(name) : branch}. Run there: ${FETCH_BRANCHES_COMMAND}`);
		assertCompleteAnchorsJson(`${branch}:${ANCHORS_FILE}`, anchors?.bytes);
		const content = tip.bytes.toString("latin1", 5, 25);
		return {
			name,
			token: tip.id,
			content,
			baselines: parseBaselines(getConfigObjectName(name), config.bytes)
		};
	}));
}
const FETCH_BRANCHES_COMMAND = "git fetch --update-head-ok origin '+refs/heads/*:refs/heads/*'";
async function readMems(workspace, memNames, isAfterRun = false) {
	const mems = new Map();
	const branchesByRepository = new Map();
	for (const name of new Set(memNames)) {
		await (0, node_timers_promises.setImmediate)();
		const mem = catchUserError(() => {
			const { storage } = getMount(workspace, name);
			if (storage.type === "folder") return readFolderMem(workspace.root, name, storage.path, isAfterRun);
			if (storage.type !== "git-branch") return {
				name,
				token: "",
				content: "sealed",
				baselines: {}
			};
			const repository = getMemRepositoryPath(workspace.root, storage);
			branchesByRepository.set(repository, [...branchesByRepository.get(repository) ?? [], [name, storage.branch]]);
		});
		if (mem) mems.set(name, mem);
	}
	for (const [repository, memBranches] of branchesByRepository) {
		const branchMems = await readBranchMems(repository, memBranches).catch(toUserError);
		for (const [index, [name]] of memBranches.entries()) mems.set(name, branchMems instanceof UserError ? branchMems : branchMems[index]);
	}
	return (name) => throwIfError(mems.get(name));
}
const isSyncedKey = (key) => key.endsWith("#synced");
// src/memstead/mem-files.ts
const getEntityId = (mem, file) => `${mem}--${file.slice(0, -3)}`.normalize();
function locateMemFile(workspace, mem, file = "") {
	const { root } = workspace;
	const { storage } = getMount(workspace, mem);
	if (storage.type !== "git-branch") return { path: getPathPrefix(root, (0, node_path.resolve)(root, storage.path ?? "")) + file };
	const [branch, path] = file === ".memstead/config.json" ? [META_BRANCH, getMemRepoConfigPath(mem)] : [storage.branch, file];
	return {
		repository: getMemRepositoryPath(root, storage),
		branch,
		path
	};
}
async function readStoredFiles(workspace, mem, files) {
	const { repository } = locateMemFile(workspace, mem);
	const objectNames = files.map(({ path, branch }) => branch ? `${branch}:${path}` : "");
	const blobs = repository ? await readObjects(repository, objectNames) : [];
	return files.map(({ path, branch }, index) => branch ? blobs[index]?.bytes : readFileWithLimit(workspace.root, path, getMaxMegabytes(path)));
}
async function readMemFile(workspace, mem, file) {
	const { path, branch } = locateMemFile(workspace, mem, file);
	const [bytes] = await readStoredFiles(workspace, mem, [{
		path,
		branch
	}]);
	return {
		name: branch ? `${branch}:${path}` : path,
		bytes
	};
}
async function writeMemFile(workspace, mem, file, bytes, commitMessage) {
	const { path, branch, repository } = locateMemFile(workspace, mem, file);
	if (repository && branch) await commitToBranch({ directory: repository }, branch, await storeFiles({ directory: repository }, { [path]: bytes }), commitMessage);
	else writeFileAtomically((0, node_path.join)(workspace.root, path), bytes);
}
async function listEntityFiles(workspace, mem) {
	const { path, branch, repository } = locateMemFile(workspace, mem);
	if (!repository || !branch) return scanEntityFiles((0, node_path.join)(workspace.root, path), path === "");
	return (await listTreePaths({ directory: repository }, branch)).filter(isEntityFile);
}
async function readEntities(workspace, mem) {
	const files = await listEntityFiles(workspace, mem);
	const { path, branch } = locateMemFile(workspace, mem);
	const texts = await readStoredFiles(workspace, mem, files.map((file) => ({
		path: path + file,
		branch
	})));
	return new Map(files.map((file, index) => [getEntityId(mem, file), `${texts[index] ?? ""}`]));
}
async function readBaselines(workspace, mem) {
	const { name, bytes } = await readMemFile(workspace, mem, CONFIG_FILE);
	return bytes ? parseBaselines(name, bytes) : {};
}
async function writeBaselines(workspace, mem, baselines, commitMessage) {
	const config = JSON.parse(`${(await readMemFile(workspace, mem, CONFIG_FILE)).bytes}`);
	const syncState = sortRecordByKey({
		...config.syncState,
		...baselines
	});
	await writeMemFile(workspace, mem, CONFIG_FILE, encodeJson({
		...config,
		syncState
	}), commitMessage);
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
const anchorsSchema$1 = object({ entities: _default(record(string(), array(anchorSchema)), {}) });
let parseCache$1 = [];
function parseAnchors(fileName, bytes) {
	const cacheEntry = bytes && parseCache$1.find((entry) => entry.bytes.equals(bytes));
	if (cacheEntry) return cacheEntry.anchors;
	if (!bytes?.toString().trim()) return [];
	const anchors = Object.entries(parseJson(fileName, bytes, anchorsSchema$1).entities).flatMap(([entity, rows]) => rows.map((row) => ({
		...row,
		entity
	})));
	parseCache$1 = [{
		bytes,
		anchors
	}, ...parseCache$1.slice(0, 2)];
	return anchors;
}
async function readAnchors(workspace, mem) {
	const { name, bytes } = await readMemFile(workspace, mem, ANCHORS_FILE);
	return parseAnchors(name, bytes);
}
const getAnchorIdentity = ({ entity, artifact, grain, class: anchorClass, span, source }) => [
	entity,
	artifact,
	grain,
	anchorClass,
	span,
	source
].join("\0");
const getTargetKey = ({ entity_id, entity = entity_id, artifact }) => `${entity}\0${artifact}`;
const isUrl = (artifact) => /^\w+:\/\//.test(artifact);
const isPathAnchor = ({ grain }) => grain !== "url" && grain !== "entity";
const isTruncatedByEngine = (path) => /[@#]/.test(path);
const isHashedAnchor = (anchor) => anchor.class === "anchored" || anchor.class === "derived";
function resolveAnchorPath(anchor, path, bindingScope, isExistingPath) {
	const sources = bindingScope.sources.filter(isPathSource);
	const anchorSources = sources.filter(({ name }) => name === anchor.source);
	const joinToPointers = (pathSources) => path.startsWith("../../") ? [] : pathSources.map(({ pointer }) => node_path.posix.join(pointer, path));
	const candidates = [
		...joinToPointers(anchorSources),
		node_path.posix.normalize(path),
		...joinToPointers(sources)
	];
	return candidates.find(isExistingPath) ?? candidates[0];
}
const getAnchorPath = (root, anchor, bindingScope) => resolveAnchorPath(anchor, getArtifactPath(anchor.artifact), bindingScope, (path) => (0, node_fs.existsSync)((0, node_path.join)(root, path)));
async function readBindingAnchors(workspace, binding) {
	const hash = computeBindingHash(binding);
	const mem = binding.destination_mem;
	const entities = new Set((await listEntityFiles(workspace, mem)).map((file) => getEntityId(mem, file)));
	const isBindingAnchor = (anchor) => (anchor.binding ?? hash) === hash && entities.has(anchor.entity.normalize());
	return (await readAnchors(workspace, mem)).filter(isBindingAnchor);
}
const readCoverage = async (workspace, binding) => createCoverageMatcher(workspace.root, binding, await readBindingAnchors(workspace, binding));
function createCoverageMatcher(root, bindingScope, anchors) {
	const filePaths = new Set();
	const treePaths = new Set();
	for (const anchor of anchors) (anchor.grain === "tree" ? treePaths : filePaths).add(isPathAnchor(anchor) ? getAnchorPath(root, anchor, bindingScope) : getArtifactPath(anchor.artifact));
	if (treePaths.size === 0) return (artifact) => filePaths.has(artifact);
	return (artifact) => filePaths.has(artifact) || findAncestorDirectory(artifact, (path) => treePaths.has(path)) !== void 0;
}
const getArtifactPath = (artifact) => artifact.replace(/\/?([#@].*)?$/s, "");
// src/memstead/entity-text.ts
const stripCodeBlocks = (text) => text.replace(/^ {0,3}(`{3,}|~{3,})[\s\S]*?^ {0,3}\1/gm, "");
const isBlank = (text) => `${text ?? ""}`.trim() === "";
function hasConflictMarkers(text) {
	const markers = stripCodeBlocks(text).match(/^(<{7} |={7}(?=\s*$)|>{7} )/gm) ?? [];
	return /^[^<]*<[^=]*=[^>]*>/.test(markers.map((marker) => marker[0]).join(""));
}
function listLinks(mem, text) {
	return [...stripCodeBlocks(text).replace(/`[^`\n]*`/g, "").matchAll(/\[\[([^[\]|#]+)[^[\]]*\]\]/g)].flatMap(([, target = ""]) => {
		const link = target.trim().replace(/\.md$/, "");
		return [link.replace(":", "--"), `${mem}--${link}`];
	});
}
function listPathTokens(text) {
	return (stripCodeBlocks(text).split(/^## .*/m).slice(1).join("\n").match(/[\p{L}\p{N}_./-]{3,}/gu) ?? []).filter((token) => token.includes(".") || token.includes("/")).map((token) => token.replace(/^(\.\/)+|(?<![.-])[.-]+$/g, ""));
}
// src/memstead/integrity.ts
const MAX_LOSS_RATIO = .2;
const MAX_LOSS_COUNT = 2;
function assertReadable({ name, file }, bytes) {
	if (!bytes) return;
	if (file === ".memstead/config.json") parseBaselines(name, bytes);
	else if (file === ".memstead/anchors.json") parseAnchors(name, bytes);
	else if (name.startsWith(".memstead/state/advance/")) parseAdvance(name, bytes);
	else if (isEntityFile(file) && !(0, node_buffer.isUtf8)(bytes)) throw new UserError(`${name} is not UTF-8 text.`);
	else if (isEntityFile(file) && hasConflictMarkers(`${bytes}`)) throw new UserError(`${name} has conflict markers.`);
}
const isReadableBeforeChange = (change) => !(catchUserError(() => assertReadable(change, change.before)) instanceof UserError);
function assertFileIntegrity(change) {
	const { name, file, before, after, oversize } = change;
	if (oversize) assertSizeWithinLimit(name, 1e400, getMaxMegabytes(file ?? name));
	if (after && !before && file?.includes("�")) throw new UserError(`The name of ${name} is not UTF-8.`);
	if (file === ".memstead/anchors.json" && after && isBlank(after) && !isBlank(before)) throw new UserError(`${name} is empty.`);
	if (isEntityFile(file) && !isBlank(after) && isEntityText(`${before}`) && !isEntityText(`${after}`)) throw new UserError(`${name} has lost its front matter.`);
	if (isReadableBeforeChange(change)) assertReadable(change, after);
}
async function assertNoLoadErrors(engine, root, changes) {
	const changedPaths = new Set(changes.filter(isReadableBeforeChange).flatMap(({ name, file }) => [name, file]));
	for (const { file, error } of await engine.listLoadErrors()) {
		const name = getRelativePath(root, (0, node_path.resolve)(root, file));
		if (changedPaths.has(name)) throw new UserError(`The engine cannot load ${name}: ${error}`);
	}
}
function classifyEntityChanges(mem, changes) {
	const entities = changes.flatMap((change) => change.mem === mem && change.file && isEntityFile(change.file) ? {
		...change,
		id: getEntityId(mem, change.file)
	} : []);
	return {
		created: entities.filter(({ before, after }) => isBlank(before) && !isBlank(after)),
		rewritten: entities.filter(({ before, after }) => !isBlank(before) && !isBlank(after)),
		deleted: entities.filter(({ before, after }) => !isBlank(before) && isBlank(after))
	};
}
function listLostEntities(workspace, binding, { created, deleted }, anchorChange, assumedPresentPaths = new Set()) {
	const { root } = workspace;
	const getEntityIds = (anchorList) => new Set(anchorList.map(({ entity }) => entity));
	const anchoredIdsBefore = getEntityIds(anchorChange.before);
	const anchoredIdsAfter = getEntityIds(anchorChange.after);
	const candidateIds = new Set([...deleted.map(({ id }) => id), ...[...anchoredIdsBefore].filter((id) => !anchoredIdsAfter.has(id))]);
	const createdTexts = new Set(created.map(({ after }) => getRenameInvariantText(after)));
	for (const { id, before } of deleted) if (createdTexts.has(getRenameInvariantText(before))) candidateIds.delete(id);
	const isExistingPath = (path) => assumedPresentPaths.has(path) || (0, node_fs.existsSync)((0, node_path.join)(root, path));
	const idsWithSource = getEntityIds(anchorChange.before.filter((anchor) => candidateIds.has(anchor.entity) && (!isPathAnchor(anchor) || isExistingPath(getAnchorPath(root, anchor, binding)))));
	return [...candidateIds].filter((id) => idsWithSource.has(id) || !anchoredIdsBefore.has(id));
}
const isMassLoss = (lostCount, entityCount) => lostCount > Math.max(MAX_LOSS_COUNT, entityCount * MAX_LOSS_RATIO);
async function countEntitiesBeforeChanges(workspace, mem, { created, deleted }) {
	return (await listEntityFiles(workspace, mem)).length + deleted.filter(({ after }) => !after).length - created.length;
}
async function findMassLoss(workspace, binding, entityChanges, anchorChange) {
	const lostIds = listLostEntities(workspace, binding, entityChanges, anchorChange);
	const entityCount = lostIds.length > 0 ? await countEntitiesBeforeChanges(workspace, binding.destination_mem, entityChanges) : 0;
	return isMassLoss(lostIds.length, entityCount) ? {
		lost: lostIds,
		total: entityCount
	} : void 0;
}
const normalizeEntity = (bytes) => `${bytes ?? ""}`.replace(/^\uFEFF?---\r?\n[\s\S]*?\n---/, (frontMatter) => frontMatter.replace(/^(last_modified|created_date):.*$/gm, "")).replace(/\s+/g, " ").trim();
const normalizeAnchors = (bytes) => `${bytes ?? ""}`.replace(/"at":\s*"[^"]*"|("(?:[^"\\]|\\.)*")|\s+/g, "$1");
const stripWhitespace = (text) => text.replace(/\s+/g, "");
const getRenameInvariantText = (bytes) => stripWhitespace(normalizeEntity(`${bytes ?? ""}`.replace(/\[\[[^\]]*\]\]|^# .*/gm, "[[]]")));
function isFormattingOnlyChange({ file, before, after }) {
	const normalizeContent = isEntityFile(file) ? normalizeEntity : normalizeAnchors;
	return normalizeContent(before) === normalizeContent(after);
}
// src/memstead/mem-locations.ts
function locateMems({ root, mounts }) {
	return {
		folderMems: mounts.flatMap(({ mem, storage }) => storage.type === "folder" ? [[mem, getPathPrefix(root, resolveRealPath((0, node_path.resolve)(root, storage.path)))]] : []).sort(([, a], [, b]) => b.length - a.length),
		branches: mounts.flatMap(({ mem, storage }) => storage.type === "git-branch" ? [[mem, storage.branch.replace(/^(refs\/heads\/)?/, "refs/heads/")]] : [])
	};
}
function findMemFile({ folderMems, branches }, path, branch) {
	if (branch) {
		const isOwner = ([mem, memBranch]) => branch === "refs/heads/__MEMSTEAD" ? path === getMemRepoConfigPath(mem) : branch === memBranch;
		const mem = branches.find(isOwner)?.[0];
		return mem ? {
			mem,
			file: branch === "refs/heads/__MEMSTEAD" ? CONFIG_FILE : path
		} : void 0;
	}
	const [mem, prefix = ""] = folderMems.find(([, memPrefix]) => path.startsWith(memPrefix) && !path.startsWith(`${memPrefix}../`)) ?? [];
	const file = path.slice(prefix.length);
	const metadataFilePattern = prefix === "" ? /^\.memstead\/[^/]+\.jsonl?$/ : /^\.memstead\/(?!locks\/)/;
	return mem && (file.endsWith(".md") || metadataFilePattern.test(file)) ? {
		mem,
		file
	} : void 0;
}
function findEntityFile({ folderMems }, entity) {
	const [mem, prefix] = folderMems.find(([name]) => entity.startsWith(`${name}--`)) ?? [];
	return mem && `${prefix}${entity.slice(mem.length + 2)}.md`;
}
// src/memstead/write-scope.ts
function getWriteScope(workspace, binding) {
	const mem = binding.destination_mem;
	const archivedMems = shouldArchiveSource(binding) ? listSourceMems({
		...binding,
		reference_mems: []
	}).map((source) => source.mem) : [];
	return {
		mem,
		mems: [mem, ...archivedMems],
		files: [
			...listMemBindingIds(workspace, mem).map(getAdvanceStorePath),
			getOneShotMarkerPath(binding.id),
			...archivedMems.length > 0 ? [MOUNTS_FILE, WORKSPACE_FILE] : []
		],
		...locateMems(workspace)
	};
}
const mcpEntrySchema = object({
	actor: literal("agent"),
	kind: string(),
	entity: string()
});
const LINK_PATTERN = /\[\[[^[\]]*\]\]/g;
function isLinkRewrite({ file, before, after }, mem) {
	if (!isEntityFile(file) || !before || !after) return false;
	const isLinkToMem = (link) => ["--", ":"].some((separator) => link.startsWith(`[[${mem}${separator}`));
	const extractLinks = (bytes) => `${`${bytes}`.match(LINK_PATTERN)?.filter(isLinkToMem) ?? ""}`;
	const extractProse = (bytes) => `${bytes}`.replace(/^\uFEFF?---\r?\n[\s\S]*?\n---/, "").replace(LINK_PATTERN, (link) => isLinkToMem(link) ? "[[]]" : link).split("\n").map(stripWhitespace).filter((line) => line !== "" && !line.startsWith("#")).sort().join("\n");
	return extractLinks(before) !== extractLinks(after) && extractProse(before) === extractProse(after);
}
function isEngineMetadataChange({ file, before, after }) {
	if (file === ".memstead/changes.jsonl") return `${after}`.startsWith(`${before ?? ""}`);
	const extractSettings = (bytes) => stripWhitespace(`${bytes}`).replace(/,"mutationStamp":\{[^}]*\}/, "");
	return file === ".memstead/config.json" && extractSettings(before) === extractSettings(after);
}
function createMcpEditMatcher(mem, changes) {
	const { before, after } = changes.find((change) => change.mem === mem && change.file === ".memstead/changes.jsonl") ?? {};
	const earlierLines = new Set(`${before ?? ""}`.split("\n"));
	const entries = `${after ?? ""}`.split("\n").filter((line) => !earlierLines.has(line)).flatMap((line) => {
		const entry = catchUserError(() => parseJson("", Buffer.from(line), mcpEntrySchema));
		return entry instanceof UserError ? [] : {
			...entry,
			entity: entry.entity.normalize()
		};
	});
	const editedIds = new Set(entries.map(({ entity }) => entity));
	const newIds = new Set(entries.filter(({ kind }) => kind === "rename").map(({ entity }) => entity));
	return ({ file = "", after: text }) => editedIds.has(getEntityId(mem, file)) || newIds.size > 0 && (!text || listLinks(mem, `${text}`).some((id) => newIds.has(id)));
}
function selectInScopeChanges(writeScope, changes) {
	const rootMem = writeScope.folderMems.find(([, prefix]) => prefix === "")?.[0];
	const isSource = ({ mem, file, before, after }) => mem === rootMem && file?.endsWith(".md") && !isEntityText(`${before ?? after}`);
	const linkRewrites = new Set(changes.filter((change) => change.mem !== writeScope.mem && isLinkRewrite(change, writeScope.mem)));
	const relinkedMems = new Set([...linkRewrites].map(({ mem }) => mem));
	const isRelinkedMemMetadata = (change) => relinkedMems.has(change.mem) && isEngineMetadataChange(change);
	const isMcpEdit = writeScope.isMcpOnly && writeScope.folderMems.some(([mem]) => mem === writeScope.mem) && createMcpEditMatcher(writeScope.mem, changes);
	return changes.filter((change) => {
		if (isMcpEdit && change.mem === writeScope.mem && isEntityFile(change.file)) return isMcpEdit(change);
		if (change.mem === void 0) return writeScope.files.includes(change.name);
		return !isSource(change) && (writeScope.mems.includes(change.mem) || linkRewrites.has(change) || isRelinkedMemMetadata(change));
	});
}
function findNewNonEntityFiles(changes) {
	const filesWithoutFrontMatter = changes.filter(({ file, before, after }) => isEntityFile(file) && (before ?? after) && !/^\uFEFF?---\s/.test(`${before ?? after}`));
	return filesWithoutFrontMatter.some(({ after }) => !after) ? [] : filesWithoutFrontMatter.filter(({ before }) => !before);
}
// src/gate/diff.ts
async function findMovedBranches({ directory, tips }) {
	const currentTips = await readBranches(directory);
	const movedBranchNames = Object.keys({
		...tips,
		...currentTips
	}).filter((branch) => tips[branch] !== currentTips[branch]);
	const emptyTree = movedBranchNames.length > 0 ? await editTree({ directory }, void 0, []) : "";
	return movedBranchNames.map((branch) => ({
		directory,
		branch,
		tree: tips[branch] ?? emptyTree,
		from: tips[branch],
		to: currentTips[branch]
	}));
}
async function diffBranch(movedBranch) {
	return diffTrees(movedBranch, movedBranch.tree, movedBranch.to ?? await editTree(movedBranch, void 0, []));
}
async function readChanges(root, writeScope, location, differences) {
	const branch = "branch" in location ? location.branch : void 0;
	const changes = differences.map((difference) => {
		const { path, status, submodule, to } = difference;
		const workspacePath = branch ? path : getRelativePath(root, (0, node_path.join)(location.directory, path));
		const name = branch ? `${branch.replace("refs/heads/", "")}:${path}` : workspacePath;
		const isRegularFile = !submodule && (status === "D" || to !== void 0);
		return {
			...difference,
			location,
			name,
			...isRegularFile && findMemFile(writeScope, workspacePath, branch)
		};
	});
	const memsteadChanges = changes.filter(({ mem, name }) => mem !== void 0 || writeScope.files.includes(name));
	if (memsteadChanges.length === 0) return changes;
	const sizes = await readObjectSizes(location.directory, memsteadChanges.map(({ to }) => to?.id ?? ""), location.env);
	for (const [index, change] of memsteadChanges.entries()) change.oversize = isOversize(change.file ?? change.name, sizes[index] ?? 0);
	const objectIds = memsteadChanges.flatMap(({ from, to, oversize }) => [from?.id ?? "", !oversize && to?.id || ""]);
	const blobs = await readObjects(location.directory, objectIds, location.env);
	for (const [index, change] of memsteadChanges.entries()) Object.assign(change, {
		before: blobs[2 * index]?.bytes,
		after: blobs[2 * index + 1]?.bytes
	});
	return changes;
}
const isContentChange = ({ file }) => isEntityFile(file) || file === ".memstead/anchors.json";
async function collectDiff(root, writeScope, snapshot, scanWorkTree = diffWorkTree) {
	const { workTrees, memRepos } = snapshot;
	const movedBranches = (await Promise.all(memRepos.map(findMovedBranches))).flat();
	const isMemRepo = (change) => memRepos.some(({ directory }) => directory === (0, node_path.join)(root, change.name));
	const changePromises = [...workTrees.map(async (workTree) => readChanges(root, writeScope, workTree, await scanWorkTree(workTree))), ...movedBranches.map(async (movedBranch) => readChanges(root, writeScope, movedBranch, await diffBranch(movedBranch)))];
	const changes = (await Promise.all(changePromises)).flat().filter((change) => !isMemRepo(change));
	const isChangelogCommitted = workTrees.some(({ userCommits }) => userCommits?.paths.some((path) => path.endsWith(CHANGELOG_FILE)));
	const scopedChanges = new Set(selectInScopeChanges(isChangelogCommitted ? {
		...writeScope,
		isMcpOnly: false
	} : writeScope, changes));
	const scratchFiles = findNewNonEntityFiles([...scopedChanges]);
	for (const change of scratchFiles) scopedChanges.delete(change);
	const isAllCosmetic = [...scopedChanges].filter(isContentChange).every((change) => !change.oversize && isFormattingOnlyChange(change));
	const cosmeticChanges = new Set(isAllCosmetic ? [...scopedChanges].filter((change) => isContentChange(change) || change.file === ".memstead/changes.jsonl") : []);
	const commits = await Promise.all(workTrees.map(async (workTree) => [workTree.directory, await readAgentCommits(workTree)]));
	return {
		snapshot,
		inScopeChanges: [...scopedChanges].filter((change) => !cosmeticChanges.has(change)),
		outOfScopeChanges: changes.filter((change) => !scopedChanges.has(change)),
		scratchFiles,
		cosmeticChanges: [...cosmeticChanges],
		movedBranches,
		commits: new Map(commits.flatMap(([directory, runCommits]) => runCommits ? [[directory, runCommits]] : []))
	};
}
async function refreshDiff(root, writeScope, diff) {
	const scanWorkTree = (workTree) => diffForcedFiles({
		...workTree,
		forcedPaths: workTree.forcedPaths.filter((pathspec) => !pathspec.endsWith(".md"))
	});
	const { inScopeChanges, movedBranches } = await collectDiff(root, writeScope, diff.snapshot, scanWorkTree);
	return {
		...diff,
		inScopeChanges,
		movedBranches
	};
}
async function readBranchHistory({ movedBranches, snapshot, commits }) {
	const patchPromises = movedBranches.map(({ directory, from, to }) => to ? readPatches(directory, from ? [to, `^${from}`] : [to]) : "");
	for (const { directory, forcedPaths: forcedPathspecs } of snapshot.isShared ? snapshot.workTrees : []) {
		const runCommits = commits.get(directory);
		if (runCommits && forcedPathspecs.length > 0) patchPromises.push(readPatches(directory, [`${runCommits.from}..${runCommits.to}`], forcedPathspecs));
	}
	return (await Promise.all(patchPromises)).join("\n").replace(/^(?:-|@@ ).*$/gm, "");
}
// src/runtime/job-files.ts
function readJobFile({ host, root }, name) {
	const file = (0, node_path.join)(host.getJobDirectory(root), name);
	return (0, node_fs.existsSync)(file) ? (0, node_v8.deserialize)((0, node_fs.readFileSync)(file)) : void 0;
}
function writeJobFile({ host, root }, name, value) {
	writeFileAtomically((0, node_path.join)(host.getJobDirectory(root), name), (0, node_v8.serialize)(value));
}
function getBranchFileName({ branch }, kind) {
	return `${kind}-${computeDigest(branch ?? "")}`;
}
// src/gate/patches.ts
const listChangeLocations = (changes) => [...new Set(changes.map(({ location }) => location))];
const filterChangesByLocation = (location, changes) => changes.filter((change) => change.location === location);
const listPathsInLocation = (location, changes) => filterChangesByLocation(location, changes).map(({ path }) => path);
const listSavedPatches = (step) => readJobFile(step, "patches") ?? [];
async function savePatch(step, changes, fileName) {
	const patchFile = (0, node_path.join)(step.host.createOutputDirectory(), fileName);
	for (const location of listChangeLocations(changes)) {
		const patch = await formatPatch(location, location.tree, filterChangesByLocation(location, changes));
		const heading = `# In ${location.directory}${"branch" in location ? `, on ${location.branch}` : ""}\n`;
		(0, node_fs.appendFileSync)(patchFile, heading);
		(0, node_fs.appendFileSync)(patchFile, await scanAndMaskSecrets(patch.toString("latin1")), "latin1");
	}
	writeJobFile(step, "patches", [...listSavedPatches(step), patchFile]);
	return patchFile;
}
const resetBranch = ({ directory, branch, from }) => updateRef(directory, branch, from);
async function revertChanges(changes, preservedChanges) {
	for (const location of listChangeLocations(changes)) {
		const entries = filterChangesByLocation(location, changes).map((change) => change.entries.from);
		if (!("branch" in location)) await restoreFiles(location, filterChangesByLocation(location, changes));
		else if (filterChangesByLocation(location, preservedChanges).length === 0) await resetBranch(location);
		else await commitToBranch(location, location.branch, entries, "Put back what a run should not have changed");
	}
}
// src/git/files.ts
async function listStatusPaths(repository, args) {
	return (await readGitRecords(repository, [
		"status",
		"--porcelain",
		"-z",
		"--no-renames",
		...args
	])).map((record) => record.slice(3));
}
async function listIgnoredPaths(repository, paths) {
	const { stdout } = await tryRunGit(repository, [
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
	return [...new Set(await readGitRecords(directory, [
		"ls-files",
		"-z",
		...flags,
		"--",
		...pathspecs
	]))];
}
async function listNonTextFiles(directory) {
	return (await readGitRecords(directory, [
		"ls-files",
		"-z",
		"--eol"
	])).filter((record) => record.startsWith("i/-text")).map((record) => record.slice(record.indexOf("	") + 1));
}
async function searchFiles(directory, pattern) {
	const { stdout } = await tryRunGit(directory, [
		"grep",
		...[
			"-I",
			"-z",
			"-E",
			"--line-number",
			"--no-color",
			"--no-column",
			"--no-full-name"
		],
		"-e",
		pattern
	]);
	return [...`${stdout}`.matchAll(/([^\0]+)\0(\d+)\0[^\n]*\n/g)].map(([, path = "", line]) => ({
		path,
		line: Number(line)
	}));
}
async function readAttribute(repository, name, paths) {
	return (await readGitRecords(repository, [
		"check-attr",
		"-z",
		"--stdin",
		name
	], { input: paths })).filter((_, index) => index % 3 === 2);
}
async function stageFiles(repository, paths) {
	if (paths.length > 0) await runGit(repository, [
		"update-index",
		"--add",
		"--remove",
		"-z",
		"--stdin"
	], { input: paths });
}
async function markAssumeUnchanged(repository, paths) {
	if (paths.length > 0) await runGit(repository, [
		"update-index",
		"--assume-unchanged",
		"-z",
		"--stdin"
	], { input: paths });
}
// src/runtime/step-context.ts
const getRunDirectory = ({ host, root }, runId) => (0, node_path.join)(host.getJobDirectory(root), runId);
// src/gate/snapshot.ts
function listMemRepos(root, mounts) {
	const directories = mounts.flatMap(({ storage }) => storage.type === "git-branch" ? getMemRepositoryPath(root, storage) : []);
	return [...new Set(directories)].filter(node_fs.existsSync);
}
async function assertNotInLfs(directory, files) {
	const repository = findRepository(directory);
	if (!repository) return;
	const repositoryPaths = files.map((file) => getPathPrefix(repository, directory) + file);
	const filters = await readAttribute(repository, "filter", repositoryPaths);
	const lfsPaths = repositoryPaths.filter((_, index) => filters[index] === "lfs");
	if (lfsPaths.length === 0) return;
	throw new UserError(`.gitattributes puts ${formatTruncatedList(lfsPaths)} in Git LFS, where the loop can neither check nor push a mem's files.`, "Add a line \"PATTERN !filter !diff !merge !text\" for each, run \"git add --renormalize .\", and commit.");
}
async function createSnapshot(step, preparedRun) {
	step.host.log.startGroup("Take a snapshot");
	const { root } = step;
	const { writeScope, mounts, repositories, run } = preparedRun;
	const getRepositoryRoot = (directory) => findRepository(directory) ?? (getRelativePath(root, directory).startsWith("..") ? directory : root);
	const prefix = writeScope.folderMems.find(([mem]) => mem === writeScope.mem)?.[1];
	const memDirectory = prefix === void 0 ? void 0 : resolveRealPath((0, node_path.resolve)(root, prefix));
	const memRepos = listMemRepos(root, mounts);
	await Promise.all([assertNotInLfs(root, writeScope.files), memDirectory && assertNotInLfs(memDirectory, [
		"*.md",
		".memstead/anchors.json",
		".memstead/changes.jsonl",
		".memstead/config.json"
	])]);
	const workspaceRoots = new Set([getRepositoryRoot(root), getRepositoryRoot(memDirectory ?? root)]);
	function listForcedPaths(repositoryRoot) {
		const toLiteralPathspec = (path) => `:(literal)${getRelativePath(repositoryRoot, path)}`;
		const escapedPrefix = getPathPrefix(repositoryRoot, memDirectory ?? repositoryRoot).replace(/[*?[\\]/g, "\\$&");
		const toMemPathspec = (magic, glob) => `:(${magic})${escapedPrefix}${glob}`;
		const memPathspecs = [
			toMemPathspec("glob", "**/*.md"),
			toMemPathspec("glob", ".memstead/*"),
			toMemPathspec("glob,exclude", "**/node_modules/**")
		];
		return [...repositoryRoot === getRepositoryRoot(root) ? writeScope.files.map((file) => toLiteralPathspec((0, node_path.join)(root, file))) : [], ...memDirectory && repositoryRoot === getRepositoryRoot(memDirectory) ? memPathspecs : []];
	}
	const repositoryRoots = [...new Set([...workspaceRoots, ...repositories])].filter((repositoryRoot) => !memRepos.includes(repositoryRoot));
	const saveRepository = async (repositoryRoot, index) => ({
		...await saveWorkTree(repositoryRoot, (0, node_path.join)(getRunDirectory(step, run.id), `snapshot-${index}`), listForcedPaths(repositoryRoot)),
		holdsWorkspace: workspaceRoots.has(repositoryRoot)
	});
	return {
		isShared: !step.host.isRunner,
		workTrees: await Promise.all(repositoryRoots.map(saveRepository)),
		memRepos: await Promise.all(memRepos.map(async (directory) => ({
			directory,
			tips: await readBranches(directory)
		})))
	};
}
async function refreshSnapshot(snapshot) {
	if (!snapshot.isShared) return snapshot;
	return {
		...snapshot,
		workTrees: await Promise.all(snapshot.workTrees.map(includeUserCommits))
	};
}
// src/gate/rollback.ts
async function unstagePaths(workTree, paths) {
	const selectedPaths = new Set(paths);
	for (const path of workTree.userCommits?.paths ?? []) selectedPaths.delete(path);
	if (selectedPaths.size > 0) await restoreIndex(workTree, (path) => selectedPaths.has(path));
}
function describeSharedHead({ commits }, { directory, userCommits }) {
	const runCommits = commits.get(directory);
	const startCommit = userCommits?.head ?? runCommits?.from;
	if (!runCommits || runCommits.to === startCommit) return [];
	const message = `The command moved HEAD from ${startCommit} to ${runCommits.to}, where it stays. Review that before you push.`;
	return [createDiagnostic("warning", message)];
}
async function restoreGitState(diff, workTree, shouldKeepCommits) {
	if (diff.snapshot.isShared) return shouldKeepCommits ? [] : describeSharedHead(diff, workTree);
	const runCommits = diff.commits.get(workTree.directory);
	const preservedPaths = new Set(shouldKeepCommits ? runCommits?.paths : runCommits?.pushedPaths);
	if (runCommits && !shouldKeepCommits) await restoreHead(workTree, runCommits.pushed);
	await restoreIndex(workTree, (path) => !preservedPaths.has(path));
	if (!runCommits || shouldKeepCommits || runCommits.to === runCommits.pushed) return [];
	return [createDiagnostic("notice", `HEAD was moved back from ${runCommits.to}, which the run had committed or checked out.`)];
}
async function rollBackRun(step, writeScope, { snapshot }) {
	const diff = await collectDiff(step.root, writeScope, await refreshSnapshot(snapshot));
	const isInScopeBranch = ({ branch }) => writeScope.branches.some(([mem, name]) => name === branch && writeScope.mems.includes(mem));
	const branches = diff.movedBranches.filter((movedBranch) => isInScopeBranch(movedBranch) || !snapshot.isShared && filterChangesByLocation(movedBranch, diff.outOfScopeChanges).length === 0);
	const revertedChanges = [
		...diff.inScopeChanges,
		...diff.cosmeticChanges,
		...branches.flatMap((movedBranch) => filterChangesByLocation(movedBranch, diff.outOfScopeChanges))
	];
	const patchFile = revertedChanges.length > 0 ? await savePatch(step, revertedChanges, "rolled-back.patch") : void 0;
	await revertChanges(revertedChanges, snapshot.isShared ? diff.outOfScopeChanges : []);
	for (const movedBranch of branches) await resetBranch(movedBranch);
	const changeDescription = snapshot.isShared ? "Its changes, with any edits of yours to the same mem," : "Its changes";
	const diagnostics = patchFile ? [createDiagnostic("notice", `The run was rolled back. ${changeDescription} are saved in ${patchFile}.`)] : [];
	for (const workTree of diff.snapshot.workTrees.filter(({ holdsWorkspace }) => holdsWorkspace)) {
		diagnostics.push(...await restoreGitState(diff, workTree, false));
		const runCommits = diff.commits.get(workTree.directory);
		if (snapshot.isShared) await unstagePaths(workTree, listPathsInLocation(workTree, revertedChanges));
		if (snapshot.isShared && runCommits && runCommits.to !== runCommits.from) {
			const message = `The commits ${runCommits.from}..${runCommits.to} may hold the refused work. Review them before you push.`;
			diagnostics.push(createDiagnostic("warning", message));
		} else if (runCommits && runCommits.pushed !== runCommits.from) diagnostics.push(createDiagnostic("error", `The run pushed ${runCommits.pushed} itself, past the gate. Revert it on the remote.`));
	}
	return diagnostics;
}
// src/status/added-lines.ts
const splitTrimmedLines = (bytes) => `${bytes ?? ""}`.split("\n").map((line) => line.trim());
function hasAnyAddedLines(addedLines, files) {
	return addedLines.some(({ lines: expectedDigests }, index) => {
		if (expectedDigests.length === 0) return files[index] === void 0;
		const lineDigests = new Set(splitTrimmedLines(files[index]).map(computeDigest));
		return expectedDigests.every((lineDigest) => lineDigests.has(lineDigest));
	});
}
const isHeldWorkInCheckout = async (workspace, { mem, wrote: addedLines }) => addedLines.length > 0 && hasAnyAddedLines(addedLines, await readStoredFiles(workspace, mem, addedLines));
// src/publish/added-lines.ts
const MAX_SAMPLED_FILES = 6;
const MAX_SAMPLED_LINES = 4;
const MAX_SEARCHED_BRANCHES = 3;
function findAddedLines({ name, path, location: worktreeOrBranch, before, after }) {
	const location = "branch" in worktreeOrBranch ? {
		path,
		branch: worktreeOrBranch.branch
	} : { path: name };
	if (!after) return {
		...location,
		lines: []
	};
	const previousLines = new Set(splitTrimmedLines(before));
	const longestLines = splitTrimmedLines(after).filter((line) => line !== "" && !previousLines.has(line) && !line.startsWith("last_modified:")).sort((a, b) => b.length - a.length).slice(0, MAX_SAMPLED_LINES);
	return longestLines.length > 0 ? {
		...location,
		lines: longestLines.map(computeDigest)
	} : [];
}
function listAddedLines(changes) {
	const distinctiveChanges = [...changes.filter(({ file }) => file === CHANGELOG_FILE), ...changes.filter(({ file }) => isEntityFile(file))];
	return (distinctiveChanges.length > 0 ? distinctiveChanges : changes).slice(0, MAX_SAMPLED_FILES).flatMap(findAddedLines);
}
async function listNewestTips(repository) {
	const tips = await listRemoteTips(repository);
	const lastDate = tips[2]?.[0];
	return tips.filter(([date], index) => index < MAX_SEARCHED_BRANCHES || date === lastDate).map(([, commit]) => commit);
}
async function wasWorkPushed(root, addedLines) {
	const repository = findRepository(root);
	if (!repository || addedLines.some(({ branch }) => branch)) return false;
	for (const commit of await listNewestTips(repository)) if (hasAnyAddedLines(addedLines, (await readObjects(repository, addedLines.map(({ path }) => `${commit}:./${getPathPrefix(repository, root)}${path}`))).map((blob) => blob?.bytes))) return true;
	return false;
}
// src/publish/stale.ts
async function isMemBehindRemote(step, { sources }, status, writeScope) {
	const { host, root, branch } = step;
	const repositoryRoot = findRepository(root);
	if (!host.isRunner || !branch || !repositoryRoot) return false;
	const newerHistory = await (await sources.openRepository(repositoryRoot)).readNewerCommits(branch).catch(toUserError);
	if (!newerHistory || newerHistory instanceof UserError) return false;
	if (Object.values(status.mem.baselines).some((baseline) => newerHistory.commits.includes(baseline))) return true;
	return newerHistory.paths.some((path) => {
		const workspacePath = getRelativePath(root, (0, node_path.join)(repositoryRoot, path));
		const { mem, file } = findMemFile(writeScope, workspacePath) ?? {};
		return writeScope.files.includes(workspacePath) || mem === writeScope.mem && !(file === workspacePath && isEntityFile(file));
	});
}
// src/publish/none.ts
async function canKeepCommits(diff, workTree, earlierPaths) {
	const runCommits = diff.commits.get(workTree.directory);
	if (!runCommits?.isFastForward) return false;
	const acceptedPaths = new Set([...diff.inScopeChanges.filter((change) => change.location === workTree).map(({ path }) => path), ...earlierPaths]);
	if (!runCommits.paths.every((path) => acceptedPaths.has(path))) return false;
	return !await findSecret(await readPatches(workTree.directory, [`${runCommits.from}..${runCommits.to}`]));
}
async function stageIgnoredFiles({ inScopeChanges }, workTree) {
	const changes = inScopeChanges.filter((change) => change.location === workTree && change.status !== "D");
	const getConfigPath = ({ path, file }) => file ? path.slice(0, -file.length) + CONFIG_FILE : WORKSPACE_FILE;
	const candidatePaths = changes.flatMap((change) => [change.path, getConfigPath(change)]);
	if (!workTree.git || candidatePaths.length === 0) return;
	const ignoredPaths = new Set(await listIgnoredPaths(workTree.directory, [...new Set(candidatePaths)]));
	const pathsToStage = changes.filter((change) => ignoredPaths.has(change.path) && !ignoredPaths.has(getConfigPath(change))).map((change) => change.path);
	await stageFiles(workTree.directory, pathsToStage);
}
const checkoutPublisher = {
	syncWithRemote: async () => ({ diagnostics: [] }),
	confirmMem: async (...args) => !await isMemBehindRemote(...args),
	async publish(_step, _preparedRun, { diff, changed }, earlierPaths) {
		const diagnostics = [];
		let head;
		for (const workTree of diff.snapshot.workTrees.filter(({ holdsWorkspace }) => holdsWorkspace)) {
			const shouldKeepCommits = await canKeepCommits(diff, workTree, earlierPaths);
			if (shouldKeepCommits) head ??= diff.commits.get(workTree.directory)?.to;
			diagnostics.push(...await restoreGitState(diff, workTree, shouldKeepCommits));
			if (changed) await stageIgnoredFiles(diff, workTree);
		}
		return {
			to: "checkout",
			diagnostics,
			head,
			wrote: listAddedLines(diff.inScopeChanges)
		};
	}
};
// src/memstead/findings.ts
const FINDINGS_DIRECTORY = ".memstead/state/findings";
const getFindingsPath = (bindingId) => `${FINDINGS_DIRECTORY}/${bindingId}.json`;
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
const findNewestBatch = (batches) => batches.toSorted((a, b) => Number(a.recorded_at) - Number(b.recorded_at)).at(-1);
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
function findCurrentBatch({ batches }, binding, engineHash) {
	if (batches.length === 0) return void 0;
	const findBatchByHash = (hash) => findNewestBatch(batches.filter(({ key }) => key.binding_hash === hash));
	let batch = findBatchByHash(engineHash);
	for (const version of PREPARATION_VERSIONS) batch ??= findBatchByHash(computeBindingHash(binding, version));
	return batch;
}
function listOpenFindings(store, binding, isCoveredOrExcluded, engineHash) {
	const isCurated = getCoverageSemantics(binding) === "curated";
	return (findCurrentBatch(store, binding, engineHash)?.findings ?? []).filter((finding) => finding.class !== "uncovered" || !(isCurated || isCoveredOrExcluded(finding.target.artifact)));
}
const listUncoveredArtifacts = (findings) => findings.filter((finding) => finding.class === "uncovered").map(({ target }) => target.artifact);
function removeFindings(bytes, isDropped) {
	const store = JSON.parse(Buffer.from(bytes).toString());
	for (const batch of store.batches) batch.findings = batch.findings.filter((finding) => !isDropped(finding));
	return Buffer.from(JSON.stringify(store, null, 2));
}
// src/memstead/state-directories.ts
const CACHE_DIRECTORY = ".memstead.cache";
function ignoreStateDirectories(root) {
	for (const directory of [CACHE_DIRECTORY, FINDINGS_DIRECTORY]) {
		const file = (0, node_path.join)(root, directory, ".gitignore");
		if (!(0, node_fs.existsSync)(file)) writeFileAtomically(file, "*\n");
	}
}
// src/memstead/lock.ts
const LOCK_OPTIONS = {
	stale: 3e4,
	realpath: false
};
const RETRY_OPTIONS = {
	factor: 1,
	minTimeout: 50,
	maxTimeout: 100,
	randomize: true
};
const DEFAULT_RETRY_COUNT = 3e3;
async function lockWorkspace(root, lockName, retries = DEFAULT_RETRY_COUNT) {
	ignoreStateDirectories(root);
	(0, node_fs.accessSync)((0, node_path.join)(root, CACHE_DIRECTORY), node_fs.constants.W_OK);
	const { default: lockfile } = await Promise.resolve().then(() => __toESM(require("./proper-lockfile.js").default, 1));
	const lockfilePath = (0, node_path.join)(root, CACHE_DIRECTORY, `${lockName}.lock`);
	const lockOptions = {
		...LOCK_OPTIONS,
		retries: {
			...RETRY_OPTIONS,
			retries
		},
		lockfilePath,
		onCompromised() {}
	};
	const releaseLock = await lockfile.lock(lockfilePath, lockOptions).catch((error) => {
		throw new UserError(`Could not lock ${lockfilePath}: ${getErrorMessage(error)}. Try again when other runs have ended.`);
	});
	return () => releaseLock().catch(() => {});
}
// src/git/fetch.ts
const FETCH_DEPTHS = [
	8,
	64,
	1024,
	0x7fffffff
];
const QUIET_FETCH_ARGS = [
	"fetch",
	"--quiet",
	"--no-tags",
	"--no-write-fetch-head",
	"--no-recurse-submodules",
	"--no-auto-gc"
];
const MISSING_REMOTE_REF_PATTERN = /not our ref|couldn't find remote ref/i;
const FETCH_ADVICE = "Set github-token, so that git can reach \"origin\", or check out with fetch-depth: 0.";
async function deepenHistoryUntilFound(findResult, deepenHistory, maxDepth = 1e400) {
	let result = await findResult();
	for (const depth of FETCH_DEPTHS) {
		if (result !== void 0 || depth > maxDepth) break;
		await deepenHistory(depth);
		result = await findResult();
	}
	return result;
}
// src/publish/base-trailer.ts
const BASE_TRAILER_PATTERN = /^Memstead-Base: (.*)/gm;
async function digestMems({ remote, layout }, commit) {
	const entries = await listTreeRecords(remote, commit);
	return computeDigest(entries.filter((entry) => layout.isWorkPath(entry.slice(entry.indexOf("	") + 1))).join("\0"));
}
async function setBaseTrailer(destination, message, baseTip, parent) {
	const text = message.replace(BASE_TRAILER_PATTERN, "").trimEnd();
	return `${text}${text.includes("\n") ? "\n" : "\n\n"}Memstead-Base: ${await digestMems(destination, baseTip)} ${baseTip} ${parent}\n`;
}
function parseBaseTrailer(message) {
	const [match] = message.matchAll(BASE_TRAILER_PATTERN);
	const [digest, ...commits] = match?.[1]?.trim().split(" ") ?? [];
	const [baseTip, parent] = commits.every(isCommitId) ? commits : [];
	return digest ? {
		digest,
		baseTip,
		parent
	} : void 0;
}
// node_modules/es-toolkit/dist/string/escapeRegExp.mjs
function escapeRegExp(str) {
	return str.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
// src/publish/dropped-commits.ts
const NO_DROPPED_COMMITS = {
	available: [],
	unavailable: []
};
const hasDroppedCommits = ({ available, unavailable }) => available.length + unavailable.length > 0;
async function readCommits({ remote }, ids) {
	const objects = await readObjects(remote.directory, ids, remote.env);
	return ids.map((id, index) => {
		const [header = "", ...paragraphs] = `${objects[index]?.bytes}`.split("\n\n");
		const message = paragraphs.join("\n\n");
		return {
			id,
			parents: header.match(/(?<=^parent )\w+/gm) ?? [],
			message,
			committerName: /^committer (.*) </m.exec(header)?.[1],
			trailer: parseBaseTrailer(message)
		};
	});
}
async function filterDroppedCommits({ remote }, baseTip, commits) {
	const droppedCommits = {
		available: [],
		unavailable: []
	};
	for (const commit of new Set(commits)) {
		if (await remote.hasRecentAncestor(baseTip, commit)) continue;
		if (!await remote.tryFetchDivergence(baseTip, commit)) droppedCommits.unavailable.push(commit);
		else if (!await isAncestor(remote.directory, commit, baseTip)) droppedCommits.available.push(commit);
	}
	return droppedCommits;
}
async function findFirstCommit(destination, firstParents) {
	for (const commit of firstParents) {
		const { parents, trailer } = commit;
		const [parent] = parents;
		if (!trailer || !parent || parents.length > 1) continue;
		if (trailer.baseTip ? trailer.parent === trailer.baseTip : trailer.digest === await digestMems(destination, parent)) return commit;
	}
}
const getBasePattern = ({ base }) => escapeRegExp(base.replace("refs/heads/", ""));
function isMergeOfBase(destination, { parents, message }) {
	const basePattern = getBasePattern(destination);
	const subjectPattern = new RegExp(`^Merge (${basePattern} into |branch '${basePattern}'|remote-tracking branch '[^/']+/${basePattern}')`);
	return parents.length > 1 && subjectPattern.test(message);
}
function isFromRemoteBase(destination, { committerName, message }) {
	const basePattern = getBasePattern(destination);
	const subjectPattern = new RegExp(`^Merge (branch '${basePattern}' of |remote-tracking branch 'origin/${basePattern}')`);
	return committerName === "memstead-loop" || committerName === "GitHub" || subjectPattern.test(message);
}
const getBaseParents = ({ parents }) => parents.length > 1 ? parents.slice(1) : parents;
async function listNewBaselines({ remote, layout }, baseTip, tip) {
	const differences = await diffTrees(remote, await remote.findMergeBase(baseTip, tip) ?? baseTip, tip);
	const baselines = [];
	for (const { path, from: oldEntry, to: newEntry } of differences) {
		if (layout.findMemFile(path)?.file !== ".memstead/config.json") continue;
		const [oldBaselines = [], newBaselines = []] = (await readObjects(remote.directory, [oldEntry?.id ?? "", newEntry?.id ?? ""], remote.env)).map((blob) => {
			const parsedBaselines = blob ? catchUserError(() => parseBaselines(path, blob.bytes)) : {};
			return parsedBaselines instanceof UserError ? [] : Object.values(parsedBaselines);
		});
		baselines.push(...newBaselines.filter((baseline) => isCommitId(baseline) && !oldBaselines.includes(baseline)));
	}
	return baselines;
}
async function findDroppedCommits(destination, baseTip, tip) {
	const { remote } = destination;
	const [{ parents, trailer }] = await readCommits(destination, [tip]);
	if (trailer?.baseTip && trailer.parent === parents[0] && await remote.hasRecentAncestor(baseTip, trailer.baseTip)) return NO_DROPPED_COMMITS;
	await remote.fetchDivergence(baseTip, [tip]);
	const range = [tip, `^${baseTip}`];
	const commits = await readCommits(destination, await listCommits(remote, range));
	const firstParents = await readCommits(destination, await listCommits(remote, range, { firstParent: true }));
	const firstCommit = await findFirstCommit(destination, firstParents);
	const commitsOnBase = commits.filter((commit) => commit.id === firstCommit?.id || isMergeOfBase(destination, commit));
	const droppedCommits = await filterDroppedCommits(destination, baseTip, [...commitsOnBase.filter((commit) => isFromRemoteBase(destination, commit)).flatMap(getBaseParents), ...firstParents.flatMap((commit) => commit.trailer?.baseTip ?? [])]);
	if (firstParents.some((commit) => commit.trailer && !commit.trailer.baseTip)) {
		const baselines = await listNewBaselines(destination, baseTip, tip);
		const baseParents = commitsOnBase.flatMap(getBaseParents);
		const candidates = baselines.filter((id) => baseParents.includes(id) || !commits.some((commit) => commit.id === id));
		droppedCommits.available.push(...(await filterDroppedCommits(destination, baseTip, candidates)).available);
	}
	const unverifiedCommits = await listCommits(remote, [
		...commitsOnBase.flatMap(getBaseParents),
		"--not",
		baseTip,
		...droppedCommits.available
	]);
	return {
		...droppedCommits,
		unverified: unverifiedCommits
	};
}
// src/publish/merge/three-way.ts
const CONFLICT = Symbol("conflict");
function resolveWithTheirs(merge, path) {
	merge.files.set(path, readBytes(merge, path)[2]);
	merge.conflicts.add(path);
}
function selectChangedSide([base, ours, theirs]) {
	if ((0, node_util.isDeepStrictEqual)(ours, base) || (0, node_util.isDeepStrictEqual)(ours, theirs)) return theirs;
	return (0, node_util.isDeepStrictEqual)(theirs, base) ? ours : CONFLICT;
}
function selectChangedSideOrTheirs(sides) {
	const selectedValue = selectChangedSide(sides);
	return selectedValue === CONFLICT ? sides[2] : selectedValue;
}
function mergeKeys(objects, mergeValue) {
	const orderedObjects = [objects[2], objects[1]].sort((a, b) => Object.keys(b).length - Object.keys(a).length);
	const entries = listKeys([...orderedObjects, objects[0]]).map((key) => {
		return [key, mergeValue(mapSides(objects, (object) => readKey(object, key)), key)];
	});
	return Object.fromEntries(entries.filter(([, value]) => value !== void 0));
}
const mapSides = ([base, ours, theirs], transform) => [
	transform(base),
	transform(ours),
	transform(theirs)
];
const readBytes = ({ sides }, path) => mapSides(sides, (files) => {
	const bytes = readKey(files, path);
	return bytes && Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
});
function readJson(merge, path) {
	return mapSides(readBytes(merge, path), (bytes) => {
		const text = bytes?.toString();
		if (text === void 0 || path.endsWith(".memstead/anchors.json") && !text.trim()) return void 0;
		try {
			const value = JSON.parse(text);
			if (value !== toJsonObject(value)) throw new Error("it holds no object");
			return toJsonObject(value);
		} catch (error) {
			throw new Error(`${path} is not valid JSON (${error.message}). Correct it, or restore it from git.`);
		}
	});
}
function writeJson(merge, path, documents, value, suffix) {
	const bytes = readBytes(merge, path);
	const sideIndex = ((0, node_util.isDeepStrictEqual)(bytes[2], bytes[0]) ? [1, 2] : [2, 1]).find((index) => (0, node_util.isDeepStrictEqual)(documents[index], value));
	if (sideIndex !== void 0) merge.files.set(path, bytes[sideIndex]);
	else merge.files.set(path, value && Buffer.from(`${JSON.stringify(value, null, 2)}${suffix}`));
}
const readObjectFields = (documents, fieldName) => mapSides(documents, (document) => toJsonObject(document?.[fieldName]));
const readKey = (object, key) => Object.hasOwn(object, key) ? object[key] : void 0;
const toJsonObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value) ? value : {};
const toArray = (value) => Array.isArray(value) ? value : [];
const isEmpty = (value) => Object.keys(value).length === 0;
const listKeys = (objects) => [...new Set(objects.flatMap((object) => Object.keys(object)))];
const filterKeys = (object, predicate) => Object.fromEntries(Object.entries(object).filter(([key]) => predicate(key)));
// src/publish/merge/anchors.ts
function mergeAnchors(merge, path, directory, entities) {
	const documents = readJson(merge, path);
	const anchorMaps = readObjectFields(documents, "entities");
	const entityPaths = new Set(entities);
	const artifacts = [];
	const mergedAnchors = mergeKeys(anchorMaps, (sides, id) => {
		const entityPath = `${directory}${id.slice(id.indexOf("--") + 2)}.md`;
		const [baseText, ourText, theirText] = readBytes(merge, entityPath);
		const isEditDeleteConflict = (text, otherText, rows) => baseText && text && !otherText && !(0, node_util.isDeepStrictEqual)(rows, sides[0]);
		const { rows, conflictingArtifacts } = mergeRows(sides);
		const isUnanchored = (artifact) => !toArray(rows).some((row) => readArtifact(row) === artifact);
		if (!(conflictingArtifacts.some(isUnanchored) && !(0, node_util.isDeepStrictEqual)(ourText, baseText) || merge.conflicts.has(entityPath) || isEditDeleteConflict(ourText, theirText, sides[1]) || isEditDeleteConflict(theirText, ourText, sides[2]))) {
			artifacts.push(conflictingArtifacts);
			return rows;
		}
		resolveWithTheirs(merge, entityPath);
		artifacts.push(sides.flatMap(toArray).map(readArtifact));
		return entityPaths.has(entityPath) && !theirText ? void 0 : sides[2];
	});
	const version = Math.max(...documents.slice(1).map((document) => Number(document?.version ?? 0)));
	const otherFields = mergeKeys(mapSides(documents, toJsonObject), selectChangedSideOrTheirs);
	writeJson(merge, path, documents, !selectChangedSideOrTheirs(mapSides(documents, Boolean)) && isEmpty(mergedAnchors) ? void 0 : {
		...otherFields,
		version,
		entities: sortRecordByKey(mergedAnchors)
	}, "\n");
	return artifacts.flat();
}
function mergeRows(sides) {
	const selectedRows = selectChangedSide(sides);
	if (selectedRows !== CONFLICT) return {
		rows: selectedRows,
		conflictingArtifacts: []
	};
	const rowLists = mapSides(sides, toArray);
	const artifacts = [...new Set([...rowLists[2], ...rowLists[1]].map(readArtifact))];
	const getRowGroups = (artifact) => mapSides(rowLists, (rows) => rows.filter((row) => readArtifact(row) === artifact));
	const rows = artifacts.map(getRowGroups).flatMap((groups) => {
		const group = selectChangedSide(groups);
		return group === CONFLICT ? groups[2].map(markUnreviewed) : group;
	});
	const conflictingArtifacts = artifacts.filter((artifact) => selectChangedSide(getRowGroups(artifact)) === CONFLICT);
	return {
		rows: rows.length > 0 ? rows : void 0,
		conflictingArtifacts
	};
}
const markUnreviewed = (row) => toJsonObject(row).hash_source === "author" ? {
	...toJsonObject(row),
	hash_source: "backfill"
} : row;
const readArtifact = (row) => String(toJsonObject(row).artifact);
function createArtifactMatcher(artifacts) {
	const normalizeArtifact = (artifact) => node_path.posix.join("/", artifact.replace(/(?<=[^/])[#@].*/s, ""), "/");
	const paths = [...new Set(artifacts.map(normalizeArtifact))];
	return (file) => {
		const normalizedPath = normalizeArtifact(file);
		return paths.some((path) => normalizedPath.includes(path));
	};
}
// src/publish/dropped-content.ts
const REMOVAL_NOTICE = "Entities of files that a force push removed from the base were left out of this commit.";
const SHORT_ID_LENGTH = 7;
function createWordMatcher(words) {
	const pattern = new RegExp(`(?<![\\w-])(?:${words.map(escapeRegExp).join("|")})(?![\\w-])`);
	return (text) => words.length > 0 && pattern.test(text);
}
function createPathMatcher(paths) {
	const pattern = new RegExp(`(?<![\\w./-])(?:\\.?/)?(?:${paths.map(escapeRegExp).join("|")})(?![./]?[\\w-])`);
	return (text) => paths.length > 0 && pattern.test(text);
}
function parseJsonObject(path, text) {
	try {
		return toJsonObject(JSON.parse(text?.trim() || "{}"));
	} catch (error) {
		throw new UserError(`${path} is not valid JSON (${getErrorMessage(error)}).`, "Correct it on the loop's branch.");
	}
}
async function listDroppedFiles({ remote, layout }, baseTip, basePaths, commits) {
	const listVersions = (includedCommits, excludedCommits) => listFileChanges(remote, [
		...includedCommits,
		"--not",
		...excludedCommits
	]);
	if (commits.length === 0) return [];
	const baseVersions = new Set((await listVersions([baseTip], commits)).map(({ entries }) => entries.to));
	const usedVersions = new Set();
	for (const commit of commits) for (const { entries } of await diffTrees(remote, baseTip, commit)) usedVersions.add(entries.to);
	const paths = (await listVersions(commits, [baseTip])).filter(({ entries }) => !baseVersions.has(entries.to)).filter(({ path, entries }) => usedVersions.has(entries.to) || !basePaths.has(path)).map(({ path }) => path);
	return [...new Set(paths)].filter((path) => !layout.isWorkPath(path) || path.endsWith(".md"));
}
var DroppedContentFilter = class DroppedContentFilter {
	destination;
	baseTip;
	unavailableCommits;
	droppedCommits;
	droppedFiles;
	removedEntities = new Set();
	reopenedArtifacts = new Set();
	hasDroppedFileReference;
	hasRemovedPathReference;
	constructor(destination, baseTip, unavailableCommits, droppedCommits, droppedFiles, basePaths) {
		this.destination = destination;
		this.baseTip = baseTip;
		this.unavailableCommits = unavailableCommits;
		this.droppedCommits = droppedCommits;
		this.droppedFiles = droppedFiles;
		this.hasDroppedFileReference = createPathMatcher(droppedFiles.map(destination.layout.toWorkspacePath));
		this.hasRemovedPathReference = createPathMatcher(droppedFiles.filter((path) => !basePaths.has(path)).map(destination.layout.toWorkspacePath));
	}
	static async create(destination, baseTip, { available, unavailable }) {
		const { remote } = destination;
		await remote.fetchDivergence(baseTip, available);
		const commits = await listCommits(remote, [...available, `^${baseTip}`]);
		const basePaths = new Set(await listTreePaths(remote, baseTip));
		const files = await listDroppedFiles(destination, baseTip, basePaths, available);
		return new DroppedContentFilter(destination, baseTip, unavailable, commits, files, basePaths);
	}
	get hasDroppedFiles() {
		return this.droppedFiles.length + this.unavailableCommits.length > 0;
	}
	async filterChange(change) {
		const { remote, layout } = this.destination;
		const paths = (await diffTrees(remote, change.before, change.after)).map(({ path }) => path).filter(layout.isWorkPath);
		const mems = new Set(paths.flatMap((path) => layout.findMemFile(path)?.mem ?? []));
		const pathsToRead = [...new Set([...paths, ...[...mems].flatMap(layout.listCoreFiles)])];
		const textsBefore = await this.readTexts(change.before, pathsToRead);
		const textsAfter = await this.readTexts(change.after, pathsToRead);
		const { sourceCommit } = change;
		const isSourceUnknown = sourceCommit !== void 0 && this.unavailableCommits.includes(sourceCommit);
		const isAffected = this.hasDroppedFiles && (!sourceCommit || isSourceUnknown || this.droppedCommits.includes(sourceCommit));
		let hasRemovals = false;
		for (const entity of [...mems].flatMap((mem) => this.listChangedEntities(mem, textsBefore, textsAfter))) {
			const text = textsAfter.get(entity.path) ?? "";
			const isDerived = () => isSourceUnknown || this.droppedFiles.includes(entity.path) || this.droppedFiles.some(createArtifactMatcher(entity.artifacts)) || (entity.artifacts.length > 0 ? this.hasRemovedPathReference(text) : this.hasDroppedFileReference(text));
			if (!this.removedEntities.has(entity.id) && !(isAffected && isDerived())) continue;
			hasRemovals = true;
			this.removedEntities.add(entity.id);
			for (const artifact of entity.artifacts) this.reopenedArtifacts.add(artifact);
		}
		const pinnedConfigs = isAffected || hasRemovals ? textsBefore : new Map();
		return {
			before: await this.stripTree(change.before, paths, textsBefore, pinnedConfigs),
			after: await this.stripTree(change.after, paths, textsAfter, pinnedConfigs),
			message: this.filterMessage(change.message, hasRemovals)
		};
	}
	async readTexts(tree, paths) {
		const { directory, env } = this.destination.remote;
		const blobs = await readObjects(directory, paths.map((path) => `${tree}:${path}`), env);
		return new Map(paths.flatMap((path, index) => blobs[index] ? [[path, `${blobs[index].bytes}`]] : []));
	}
	listChangedEntities(mem, textsBefore, textsAfter) {
		const anchorsPath = this.destination.layout.listCoreFiles(mem).find((path) => path.endsWith(ANCHORS_FILE));
		const directory = anchorsPath.slice(0, -22);
		const anchorMaps = [textsBefore, textsAfter].map((texts) => toJsonObject(parseJsonObject(anchorsPath, texts.get(anchorsPath)).entities));
		const fileIds = [...textsBefore.keys(), ...textsAfter.keys()].flatMap((path) => this.findEntityId(path) ?? []);
		return [...new Set([...fileIds, ...listKeys(anchorMaps)])].filter((id) => id.startsWith(`${mem}--`)).flatMap((id) => {
			const path = `${directory}${id.slice(`${mem}--`.length)}.md`;
			const anchors = anchorMaps.map((anchorMap) => toArray(anchorMap[id]));
			return textsBefore.get(path) !== textsAfter.get(path) || !(0, node_util.isDeepStrictEqual)(anchors[0], anchors[1]) ? {
				id,
				path,
				artifacts: anchors.flat().map((row) => String(toJsonObject(row).artifact))
			} : [];
		});
	}
	findEntityId(path) {
		const { mem, file = "" } = this.destination.layout.findMemFile(path) ?? {};
		return isEntityFile(file) ? `${mem}--${file.slice(0, -3)}` : void 0;
	}
	async stripTree(tree, paths, texts, configs) {
		const { remote } = this.destination;
		const deletions = [];
		const files = {};
		for (const path of paths) {
			const text = texts.get(path);
			if (text === void 0) continue;
			if (this.removedEntities.has(this.findEntityId(path) ?? "")) {
				deletions.push(`0 ${"0".repeat(tree.length)}\t${path}`);
				continue;
			}
			const strippedText = await this.stripFile(path, text, configs.get(path));
			if (strippedText !== text) files[path] = Buffer.from(strippedText);
		}
		return editTree(remote, tree, [...deletions, ...await storeFiles(remote, files)]);
	}
	async stripFile(path, text, pinnedConfig) {
		const file = this.destination.layout.findMemFile(path)?.file;
		if (file === ".memstead/changes.jsonl") {
			const hasRemovedReference = createWordMatcher([...this.removedEntities]);
			return text.replace(/^.+\r?\n?/gm, (line) => hasRemovedReference(line) || this.hasRemovedPathReference(line) ? "" : line);
		}
		if (!path.endsWith(".json")) return text;
		const document = parseJsonObject(path, text);
		const strippedDocument = { ...document };
		if (file === ".memstead/anchors.json") strippedDocument.entities = filterKeys(toJsonObject(document.entities), (id) => !this.removedEntities.has(id));
		else if (file === ".memstead/config.json" && document.syncState) {
			const baselines = {
				...toJsonObject(document.syncState),
				...toJsonObject(parseJsonObject(path, pinnedConfig).syncState)
			};
			const baseConfig = parseJsonObject(path, (await this.readTexts(this.baseTip, [path])).get(path));
			for (const [key, baseline] of Object.entries(baselines)) if (baseline !== toJsonObject(baseConfig.syncState)[key]) baselines[key] = await this.mapBaseline(`${baseline}`);
			strippedDocument.syncState = baselines;
		} else if (!file) Object.assign(strippedDocument, this.stripAdvanceStore(document));
		return (0, node_util.isDeepStrictEqual)(strippedDocument, document) ? text : `${JSON.stringify(strippedDocument, null, 2)}${file ? "\n" : ""}`;
	}
	stripAdvanceStore(store) {
		const isDropped = (artifact) => this.droppedFiles.some(createArtifactMatcher([String(artifact)]));
		const isReopened = createArtifactMatcher([...this.reopenedArtifacts]);
		const stripField = (name, fieldValue) => {
			if (name === "frozen_slice") return Object.fromEntries(Object.entries(fieldValue).map(([kind, paths]) => [kind, toArray(paths).filter((path) => !isDropped(path))]));
			const isRemoved = (key) => isDropped(key) || this.removedEntities.has(key) || name === "dispositions" && isReopened(key);
			return filterKeys(fieldValue, (key) => !isRemoved(key));
		};
		const objectFields = Object.entries(store).filter(([, value]) => value === toJsonObject(value));
		return Object.fromEntries(objectFields.map(([name, fieldValue]) => [name, stripField(name, toJsonObject(fieldValue))]));
	}
	async mapBaseline(baseline) {
		if (!isCommitId(baseline) || !this.droppedCommits.includes(baseline)) return baseline;
		const { remote } = this.destination;
		const baselineTree = await resolveTree(remote, baseline);
		const commits = await listCommitTrees(remote, [this.baseTip, `^${baseline}`]);
		return commits.find(([tree]) => tree === baselineTree)?.[1] ?? await remote.findMergeBase(this.baseTip, baseline) ?? commits.at(-1)?.[1] ?? this.baseTip;
	}
	filterMessage(message, hasRemovals) {
		const [subject, ...lines] = message.trimEnd().split("\n");
		const trailers = lines.filter((line) => line.startsWith("Memstead-"));
		if (hasRemovals) return [
			subject,
			"",
			REMOVAL_NOTICE,
			"",
			...trailers
		].join("\n");
		const shortIds = [...this.droppedCommits, ...this.unavailableCommits].map((commit) => commit.slice(0, SHORT_ID_LENGTH));
		const hasRemovedReference = createWordMatcher([...this.removedEntities, ...shortIds]);
		const shouldKeepLine = (line) => trailers.includes(line) || !(hasRemovedReference(line) || this.hasRemovedPathReference(line));
		return [subject, ...lines.filter(shouldKeepLine)].join("\n");
	}
};
// src/publish/merge/trees.ts
function getMergeKey({ layout }, path) {
	const memFile = layout.findMemFile(path);
	return memFile ? `mems/${memFile.mem}/${memFile.file}` : `files/${path}`;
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
async function mergeTrees(merges, syncedDispositions = {}) {
	const mergeDiffs = await Promise.all(merges.map(readDifferences));
	const mems = [...new Set(mergeDiffs.flatMap((mergeDiff) => mergeDiff.mems))];
	const listOverlappingPaths = ({ layout, ourPaths, theirPaths }) => theirPaths.filter((path) => ourPaths.has(path) || mems.includes(layout.findMemFile(path)?.mem ?? ""));
	const hasOverlap = mergeDiffs.some((mergeDiff) => listOverlappingPaths(mergeDiff).length > 0);
	const pathsByMerge = mergeDiffs.map((mergeDiff) => {
		const workPaths = [...mergeDiff.ourPaths, ...Object.keys(syncedDispositions)].filter(mergeDiff.layout.isWorkPath);
		return hasOverlap ? [...new Set([
			...listOverlappingPaths(mergeDiff),
			...workPaths,
			...mems.flatMap(mergeDiff.layout.listCoreFiles)
		])] : [];
	});
	const getMergePaths = (index) => pathsByMerge[index] ?? [];
	const sides = [
		{},
		{},
		{}
	];
	for (const [index, mergeDiff] of mergeDiffs.entries()) {
		const paths = getMergePaths(index);
		for (const [sideIndex, tree] of paths.length > 0 ? [
			mergeDiff.base,
			mergeDiff.ours,
			mergeDiff.theirs
		].entries() : []) {
			const objectNames = paths.map((path) => `${tree}:${path}`);
			const blobs = await readObjects(mergeDiff.store.directory, objectNames, mergeDiff.store.env);
			for (const [pathIndex, path] of paths.entries()) if (blobs[pathIndex]) sides[sideIndex][getMergeKey(mergeDiff, path)] = blobs[pathIndex].bytes;
		}
	}
	const { files = {}, conflicts = [] } = hasOverlap ? await mergeSides(sides, syncedDispositions) : {};
	const trees = [];
	for (const [index, mergeDiff] of mergeDiffs.entries()) {
		const paths = new Set(getMergePaths(index));
		const ourEntries = new Map(mergeDiff.ourChanges.map(({ path, entries }) => [path, entries.to]));
		const entries = [...ourEntries].flatMap(([path, entry]) => paths.has(path) ? [] : entry);
		const mergedFiles = {};
		for (const path of paths) {
			const [bytes, ours, theirs] = [
				files,
				sides[1],
				sides[2]
			].map((side) => side[getMergeKey(mergeDiff, path)]);
			if (bytes === theirs) continue;
			if (bytes === ours && ourEntries.has(path)) entries.push(ourEntries.get(path));
			else if (bytes) mergedFiles[path] = bytes;
			else entries.push(`0 ${"0".repeat(mergeDiff.theirs.length)}\t${path}`);
		}
		trees.push(await editTree(mergeDiff.store, mergeDiff.theirs, [...entries, ...await storeFiles(mergeDiff.store, mergedFiles)]));
	}
	return {
		trees,
		conflicts: mergeDiffs.flatMap((mergeDiff, index) => getMergePaths(index).filter((path) => conflicts.includes(getMergeKey(mergeDiff, path))))
	};
}
async function mergeSides(sides, syncedDispositions) {
	const { mergeFiles } = await Promise.resolve().then(() => require("./files.js"));
	const dispositionEntries = Object.entries(syncedDispositions).map(([path, files]) => [`files/${path}`, files]);
	try {
		return mergeFiles(...sides, Object.fromEntries(dispositionEntries));
	} catch (error) {
		throw new UserError(`The work cannot be merged with the branch: ${getErrorMessage(error)} Fix that file on the branch.`);
	}
}
// src/publish/branch.ts
const MAX_LATE_COMMITS = 64;
const FALLBACK_ID_LENGTH = 8;
function getWorkBranchRef(workspace, base) {
	return `refs/heads/memstead-loop-${base.replace("refs/heads/", "").replace(/[^\w-]+/g, "-").slice(0, 40)}-${computeDigest(`${workspace}\0${base}`).slice(0, 6)}`;
}
const getFallbackBranchRef = (branch, runId) => `${branch}-parked-${runId.slice(0, FALLBACK_ID_LENGTH)}`;
const getCurrentBranchRef = (branch, pull) => pull?.predecessor ? `${branch}-after-${pull.predecessor}` : branch;
const parsePredecessor = (ref) => Number(/-after-(\d+)$/.exec(ref)?.[1]) || void 0;
const getPullRequestRef = (number) => `refs/pull/${number}/head`;
const toDeletions = (branches) => branches.map(([ref, previousCommit]) => ({
	ref,
	commit: "",
	replaces: previousCommit
}));
async function fetchRemoteRefs({ remote, base, branch }, pull) {
	const pullRef = pull?.state === "merged" || pull?.state === "closed" ? getPullRequestRef(pull.number) : void 0;
	const depth = pull?.state === "open" ? FETCH_DEPTHS[0] : 1;
	const tips = await remote.fetchTips([base], [branch, ...pullRef ? [pullRef] : []], depth);
	const currentBranch = getCurrentBranchRef(branch, pull);
	const fallbackBranches = Object.entries(tips).filter(([ref]) => ref === getFallbackBranchRef(branch, ref.slice(-8)));
	const replacedBranches = Object.entries(tips).filter(([ref]) => {
		const predecessor = parsePredecessor(ref);
		return ref === getCurrentBranchRef(branch, { predecessor }) && (predecessor ?? 0) < (pull?.predecessor ?? 0);
	});
	return {
		base: tips[base],
		branch: tips[currentBranch],
		pull,
		pullHead: pullRef && tips[pullRef],
		fallbackBranches,
		replacedBranches,
		hasNewerBranch: Object.keys(tips).some((ref) => ref !== base && (parsePredecessor(ref) ?? 0) > (pull?.predecessor ?? 0))
	};
}
async function commitWork(destination, baseTip, tree, parents, message) {
	return commitTree(destination.remote, tree, parents, await setBaseTrailer(destination, message, baseTip, parents[0]));
}
const listWorkDifferences = async ({ remote, layout }, fromCommit, toCommit) => (await diffTrees(remote, fromCommit, toCommit)).filter(({ path }) => layout.isWorkPath(path));
async function findForkPoint({ remote, base, branch }, baseTip, commit) {
	const forkPoint = await remote.findMergeBase(baseTip, commit);
	if (!forkPoint) throw new UserError(`${branch} shares no history with ${base}. Delete it on the remote.`);
	return forkPoint;
}
async function mergeBaseIntoBranch(destination, baseTip, tip) {
	const isCurrent = parseBaseTrailer(await readCommitMessage(destination.remote, tip))?.digest === await digestMems(destination, baseTip);
	const forkPoint = isCurrent ? baseTip : await findForkPoint(destination, baseTip, tip);
	if (isCurrent || (await listWorkDifferences(destination, forkPoint, baseTip)).length === 0) return {
		commit: tip,
		conflicts: []
	};
	const { trees, conflicts } = await mergeTrees([{
		store: destination.remote,
		layout: destination.layout,
		base: forkPoint,
		ours: tip,
		theirs: baseTip
	}]);
	const sourceConflicts = conflicts.filter((path) => !destination.layout.isWorkPath(path));
	if (sourceConflicts.length > 0) throw new UserError(`A commit on ${destination.branch} conflicts with ${destination.base} in ${formatTruncatedList(sourceConflicts)}. Resolve that there.`);
	const message = `Merge ${destination.base.replace("refs/heads/", "")} into the loop's work`;
	return {
		commit: await commitWork(destination, baseTip, trees[0], [tip, baseTip], message),
		conflicts
	};
}
async function createContentFilter(destination, baseTip, droppedCommits) {
	if (!hasDroppedCommits(droppedCommits)) return void 0;
	return DroppedContentFilter.create(destination, baseTip, droppedCommits);
}
async function cherryPick(destination, baseTip, onto, commits, contentFilter) {
	let { commit, conflicts } = onto;
	for (const { id, parents, message, trailer } of await readCommits(destination, commits)) {
		const sourceCommit = trailer?.parent === parents[0] ? trailer?.baseTip : void 0;
		const originalChange = {
			before: parents[0],
			after: id,
			message,
			sourceCommit
		};
		const change = await contentFilter?.filterChange(originalChange) ?? originalChange;
		const mergeResult = await mergeTrees([{
			store: destination.remote,
			layout: destination.layout,
			base: change.before,
			ours: change.after,
			theirs: commit
		}]);
		const tree = mergeResult.trees[0];
		conflicts = [...conflicts, ...mergeResult.conflicts];
		if ((await diffTrees(destination.remote, commit, tree)).length === 0) continue;
		commit = await copyCommit(destination.remote, id, tree, commit, await setBaseTrailer(destination, change.message, baseTip, commit));
	}
	return {
		commit,
		conflicts
	};
}
async function isBasedOnEndedPullRequest(destination, { base, pullHead }, commit) {
	if (!commit || !pullHead) return false;
	if (commit === pullHead) return true;
	if (await destination.remote.findMergeBase(commit, pullHead, [commit], MAX_LATE_COMMITS) !== pullHead) return false;
	const forkPoint = await destination.remote.findMergeBase(base, commit);
	return !forkPoint || !await isAncestor(destination.remote.directory, pullHead, forkPoint);
}
async function listReplacedRanges({ remote, branch }, tips) {
	const { pull, replacedBranches } = tips;
	if (replacedBranches.length === 0) return [];
	const isPushed = tips.branch !== void 0 || pull?.state !== "replaced";
	const pullRefs = [...replacedBranches.map(([ref]) => ref), ...isPushed ? [getCurrentBranchRef(branch, pull)] : []].flatMap((ref) => parsePredecessor(ref) ?? []).map(getPullRequestRef);
	const pullHeads = pullRefs.length > 0 ? await remote.fetchTips([], pullRefs) : {};
	const excludedCommits = pullRefs.flatMap((ref) => pullHeads[ref] ?? []);
	return replacedBranches.filter(([, tip]) => !excludedCommits.includes(tip)).map(([, tip]) => ({
		tip,
		excluded: excludedCommits
	}));
}
async function listFallbackRanges(destination, tips) {
	const fallbackCommits = [];
	for (const [, commit] of tips.fallbackBranches) if (!(tips.pull?.state === "closed" && await isBasedOnEndedPullRequest(destination, tips, commit))) fallbackCommits.push(commit);
	if (fallbackCommits.length === 0) return [];
	return (await readCommits(destination, await sortCommitsByTime(destination.remote, fallbackCommits))).map(({ id, parents }) => ({
		tip: id,
		excluded: parents
	}));
}
async function replayRanges(destination, baseTip, onto, ranges, droppedCommitSets) {
	const { remote } = destination;
	const droppedCommits = {
		available: [...new Set(droppedCommitSets.flatMap(({ available }) => available))],
		unavailable: droppedCommitSets.flatMap(({ unavailable }) => unavailable)
	};
	await remote.fetchDivergence(baseTip, [...ranges.map(({ tip }) => tip), ...droppedCommits.available]);
	const commits = [];
	for (const { tip, excluded: excludedCommits } of ranges) {
		const range = [
			tip,
			"--not",
			baseTip,
			...excludedCommits,
			...droppedCommits.available
		];
		commits.push(...await listReplayableCommits(remote, range));
	}
	return cherryPick(destination, baseTip, onto, [...new Set(commits)], await createContentFilter(destination, baseTip, droppedCommits));
}
async function readBranchWork(destination, tips) {
	const { base, branch, pull, pullHead } = tips;
	const hasEnded = await isBasedOnEndedPullRequest(destination, tips, branch);
	const activeTip = hasEnded ? void 0 : branch;
	const branchDroppedCommits = activeTip ? await findDroppedCommits(destination, base, activeTip) : NO_DROPPED_COMMITS;
	const isRebuilt = hasDroppedCommits(branchDroppedCommits);
	const ranges = await listReplacedRanges(destination, tips);
	if (hasEnded && pull?.state === "merged" && branch && pullHead && branch !== pullHead) ranges.push({
		tip: branch,
		excluded: [pullHead]
	});
	ranges.push(...await listFallbackRanges(destination, tips));
	const droppedCommitSets = [branchDroppedCommits];
	for (const { tip } of ranges) droppedCommitSets.push(await findDroppedCommits(destination, base, tip));
	let mergeResult = {
		commit: base,
		conflicts: []
	};
	if (activeTip && isRebuilt) ranges.unshift({
		tip: activeTip,
		excluded: []
	});
	else if (activeTip) mergeResult = await mergeBaseIntoBranch(destination, base, activeTip);
	if (ranges.length > 0) mergeResult = await replayRanges(destination, base, mergeResult, ranges, droppedCommitSets);
	const isOpen = pull?.state === "open" && branch !== void 0 && !isRebuilt;
	const isAnyCommitDropped = droppedCommitSets.some(hasDroppedCommits);
	const isUnmerged = isOpen || mergeResult.commit !== base && (isAnyCommitDropped || (await listWorkDifferences(destination, base, mergeResult.commit)).length > 0);
	const obsoleteBranches = [...tips.replacedBranches];
	if (isAnyCommitDropped && !isUnmerged) {
		obsoleteBranches.push(...tips.fallbackBranches);
		if (branch) obsoleteBranches.push([getCurrentBranchRef(destination.branch, pull), branch]);
	}
	return {
		tips,
		isUnmerged,
		isRebuilt,
		obsoleteBranches,
		unverifiedCommits: droppedCommitSets.flatMap(({ unverified: unverifiedCommits = [] }) => unverifiedCommits),
		replaces: hasEnded || isRebuilt || !isUnmerged ? branch : void 0,
		conflicts: mergeResult.conflicts,
		commit: isUnmerged ? mergeResult.commit : base
	};
}
// src/git/credentials.ts
const CLOUD_HOST = /^(?:api\.)?(github\.com|[^.]+\.ghe\.com)$/;
function readUrlVariable(name) {
	const value = process.env[name];
	if (!value) return void 0;
	if (/^https?:\/\//i.test(value) && URL.canParse(value)) return new URL(value);
	throw new UserError(`${name} is not an HTTP or HTTPS URL.`, "Set it to one that starts with https://, or unset it.");
}
const trimTrailingSlashes = ({ href }) => href.replace(/\/+$/, "");
function getServerUrl() {
	const configuredServerUrl = readUrlVariable("GITHUB_SERVER_URL");
	if (configuredServerUrl) return configuredServerUrl.origin;
	const apiUrl = readUrlVariable("GITHUB_API_URL") ?? new URL("https://api.github.com");
	const cloudHost = CLOUD_HOST.exec(apiUrl.host)?.[1];
	return cloudHost ? `https://${cloudHost}` : apiUrl.origin;
}
function getApiUrl() {
	const apiUrl = readUrlVariable("GITHUB_API_URL");
	if (apiUrl) return trimTrailingSlashes(apiUrl);
	const configuredServerUrl = readUrlVariable("GITHUB_SERVER_URL") ?? new URL("https://github.com");
	const cloudHost = CLOUD_HOST.exec(configuredServerUrl.host)?.[1];
	return cloudHost ? `https://api.${cloudHost}` : `${trimTrailingSlashes(configuredServerUrl)}/api/v3`;
}
function buildConfigEnvironment(settings) {
	const firstIndex = Number(process.env.GIT_CONFIG_COUNT) || 0;
	const variables = settings.flatMap(([key, value], index) => [[`GIT_CONFIG_KEY_${firstIndex + index}`, key], [`GIT_CONFIG_VALUE_${firstIndex + index}`, value]]);
	return {
		...Object.fromEntries(variables),
		GIT_CONFIG_COUNT: String(firstIndex + settings.length)
	};
}
function buildTokenSettings(token) {
	if (!token) return [];
	const key = `http.${getServerUrl()}/.extraHeader`;
	return [[key, ""], [key, `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`]];
}
// src/git/remote.ts
const CONNECTION_SETTINGS_PATTERN = "^(http\\.|credential\\.|core\\.sshcommand$)";
const RECENT_DEPTH = 64;
const PUSH_CONFLICT_PATTERN = /\[rejected\]|cannot lock ref|failed to (update|lock) ref|incorrect old value|reference already exists/;
async function readOriginUrl(repository) {
	const { ok, stdout } = await tryRunGit(repository, [
		"remote",
		"get-url",
		"--push",
		"origin"
	]);
	if (!ok) throw new UserError(`${repository} has no remote "origin" to publish to. Add one, or drop publish.`);
	const url = `${stdout}`.trim();
	return url.includes(":") ? url : (0, node_path.resolve)(repository, url);
}
var Remote = class Remote {
	directory;
	url;
	connectionEnv;
	alternateDirectories = new Set();
	constructor(directory, url, connectionEnv) {
		this.directory = directory;
		this.url = url;
		this.connectionEnv = connectionEnv;
	}
	static async open(repository, url, token) {
		const [objectFormat, objectsPath = "", shallowPath = ""] = await readGitRecords(repository, ["rev-parse", ...[
			"--show-object-format",
			"--git-path",
			"objects",
			"--git-path",
			"shallow"
		]]);
		const directory = createTemporaryDirectory();
		await runGit(directory, [
			"init",
			"--quiet",
			"--bare",
			"--template=",
			`--object-format=${objectFormat}`
		]);
		if ((0, node_fs.existsSync)((0, node_path.resolve)(repository, shallowPath))) (0, node_fs.cpSync)((0, node_path.resolve)(repository, shallowPath), (0, node_path.join)(directory, "shallow"));
		const settings = [...`${(await tryRunGit(repository, [
			"config",
			"--local",
			"--includes",
			"-z",
			"--get-regexp",
			token && /^https?:/.test(url) ? "^$" : CONNECTION_SETTINGS_PATTERN
		])).stdout}`.matchAll(/([^\n\0]+)\n([^\0]*)\0/g)].map(([, key = "", value = ""]) => [key, value]);
		const remote = new Remote(directory, url, {
			...buildConfigEnvironment([...settings, ...buildTokenSettings(token)]),
			GIT_DIR: directory
		});
		remote.addAlternate((0, node_path.resolve)(repository, objectsPath));
		return remote;
	}
	get env() {
		return { GIT_DIR: this.directory };
	}
	addAlternate(directory) {
		if (!this.alternateDirectories.has(directory)) (0, node_fs.appendFileSync)((0, node_path.join)(this.directory, "objects/info/alternates"), `${directory}\n`);
		this.alternateDirectories.add(directory);
	}
	async fetchTips(required, optional, depth = 1) {
		const refPatterns = [...required, ...optional.map((name) => `${name}*`)];
		await this.fetch(["--prune", `--depth=${depth}`], refPatterns.map((name) => `+${name}:refs/heads/${name}`));
		const tips = Object.entries(await readBranches(this.directory));
		return Object.fromEntries(tips.map(([ref, commit]) => [ref.slice(11), commit]));
	}
	async findMergeBase(firstCommit, secondCommit, commits = [firstCommit, secondCommit], maxDepth = 1e400) {
		return deepenHistoryUntilFound(() => findMergeBase(this, firstCommit, secondCommit), (depth) => this.deepen(commits, depth), maxDepth);
	}
	async hasRecentAncestor(tip, commit) {
		if (await isAncestor(this.directory, commit, tip)) return true;
		await this.deepen([tip], RECENT_DEPTH);
		return isAncestor(this.directory, commit, tip);
	}
	async tryFetchDivergence(baseTip, commit) {
		try {
			if (!(await tryRunGit(this.directory, [
				"cat-file",
				"-e",
				commit
			], this)).ok) await this.deepen([commit], 1);
			await this.fetchDivergence(baseTip, [commit]);
			return true;
		} catch (error) {
			if (MISSING_REMOTE_REF_PATTERN.test(toUserError(error).message)) return false;
			throw error;
		}
	}
	async fetchDivergence(baseTip, tips) {
		let boundaries = [];
		const checkHistoryComplete = async () => {
			const boundaryLists = tips.map((tip) => readGitRecords(this.directory, [
				"rev-list",
				"--max-parents=0",
				`${baseTip}...${tip}`
			], this));
			boundaries = [...new Set((await Promise.all(boundaryLists)).flat())];
			return boundaries.length === 0 || void 0;
		};
		await deepenHistoryUntilFound(checkHistoryComplete, (depth) => this.deepen(boundaries, depth));
	}
	async listMessages(baseTip, branchTip) {
		const readLog = (format) => readGitRecords(this.directory, [
			"log",
			"-z",
			"--first-parent",
			`--format=${format}`,
			`${baseTip}..${branchTip}`
		], this);
		const checkHistoryComplete = async () => !(await readLog("%P")).includes("") || void 0;
		await deepenHistoryUntilFound(checkHistoryComplete, (depth) => this.deepen([baseTip, branchTip], depth));
		return readLog("%B");
	}
	deepen(commits, depth) {
		return this.fetch([`--depth=${depth}`], commits);
	}
	async push(updates, flags = []) {
		const leaseFlags = updates.flatMap(({ ref, replaces }) => replaces ? `--force-with-lease=${ref}:${replaces}` : []);
		const atomicFlags = updates.length > 1 ? ["--atomic"] : [];
		const refspecs = updates.map(({ ref, commit }) => `${commit}:${ref}`);
		const args = [
			"push",
			"--porcelain",
			"--no-follow-tags",
			...flags,
			...atomicFlags,
			...leaseFlags
		];
		const pushResult = await tryRunGit(this.directory, [
			...args,
			"--",
			this.url,
			...refspecs
		], { env: this.connectionEnv }).catch(({ message }) => ({
			ok: false,
			stdout: "",
			stderr: message
		}));
		const output = `${pushResult.stdout} ${pushResult.stderr}`;
		const failureStatus = PUSH_CONFLICT_PATTERN.test(output) ? "raced" : output.includes("[remote rejected]") ? "refused" : "failed";
		return {
			status: pushResult.ok ? "pushed" : failureStatus,
			cause: this.sanitizeMessage(pushResult.stderr)
		};
	}
	async fetch(flags, refspecs) {
		const args = [
			...QUIET_FETCH_ARGS,
			...flags,
			"--",
			this.url,
			...refspecs
		];
		const { ok, stderr } = await tryRunGit(this.directory, args, { env: this.connectionEnv });
		if (!ok) throw new UserError(`git could not fetch from origin (${this.sanitizeMessage(stderr)}). Set github-token, with "contents: write".`);
	}
	sanitizeMessage(stderr) {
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
const BINDING_STATE_PATTERN = /^\.memstead\/state\/(?:advance|one-shot)\/(.+)\.(?:json|done)$/s;
function createRepositoryLayout(repositoryRoot, workspace) {
	const { root, bindings } = workspace;
	const memLocations = locateMems(workspace);
	const toWorkspacePath = (path) => repositoryRoot === root ? path : getRelativePath(root, (0, node_path.join)(repositoryRoot, path));
	const resolveMemFile = (path) => findMemFile(memLocations, toWorkspacePath(path));
	return {
		findMemFile: resolveMemFile,
		isWorkPath: (path) => resolveMemFile(path) !== void 0 || BINDING_STATE_PATTERN.test(toWorkspacePath(path)),
		pathspecs: [".memstead", ...memLocations.folderMems.map(([, prefix]) => prefix)].map((directory) => getRelativePath(repositoryRoot, (0, node_path.join)(root, directory))).filter((directory) => !directory.startsWith("..")).map((directory) => `:(literal)${directory || "."}`),
		advanceStores: `:(literal)${getRelativePath(repositoryRoot, (0, node_path.join)(root, ".memstead/state/advance"))}`,
		canBeSource: (path) => path.endsWith(".md") && resolveMemFile(path)?.file === toWorkspacePath(path),
		toWorkspacePath,
		findOwner: (path) => resolveMemFile(path)?.mem ?? bindings.find(({ id }) => id === BINDING_STATE_PATTERN.exec(toWorkspacePath(path))?.[1])?.destination_mem,
		listCoreFiles: (mem) => memLocations.folderMems.flatMap(([name, prefix]) => name === mem ? [CONFIG_FILE, ANCHORS_FILE].map((file) => getRelativePath(repositoryRoot, (0, node_path.join)(root, prefix, file))) : [])
	};
}
function createBranchLayout(branch, memLocations) {
	const resolveMemFile = (path) => findMemFile(memLocations, path, branch);
	return {
		findMemFile: resolveMemFile,
		isWorkPath: (path) => resolveMemFile(path) !== void 0,
		listCoreFiles: (mem) => [getMemRepoConfigPath(mem), ANCHORS_FILE].filter((path) => resolveMemFile(path)?.mem === mem)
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
async function openPullRequestApi(url, token) {
	const [, host, path] = /^(?:\w+:\/\/)?(?:[^@/]*@)?([^:/]+)(?::\d+\/|[:/])(?:.*\/)?([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(url) ?? [];
	const repository = host === new URL(getServerUrl()).hostname ? path : process.env.GITHUB_REPOSITORY;
	if (!token) return new UserError("A pull request needs github-token (in the CLI, GITHUB_TOKEN), with \"pull-requests: write\".");
	if (!repository) return new UserError(`origin is not on ${getServerUrl()}. Set GITHUB_SERVER_URL and GITHUB_API_URL, or use publish: push.`);
	return (await Promise.resolve().then(() => require("./github.js"))).connectToGitHub(repository, token);
}
async function openConnection(step, pullRequestApi) {
	const { root, branch: base, options } = step;
	const repositoryRoot = findRepository(root);
	if (!repositoryRoot || !base) throw new UserError("publish needs a branch to be checked out, and HEAD is on none. Check one out, not a commit or a tag.");
	const workspace = readWorkspace(root);
	const memRepoMount = workspace.mounts.find(({ storage, capability }) => storage.type === "git-branch" && capability === "write");
	if (memRepoMount && options.publish === "pull-request") throw new UserError(`The mem "${memRepoMount.mem}" is in a mem-repo, whose branches no one pull request can hold. Use publish: push.`);
	return {
		repositoryRoot,
		base,
		head: (await readHead(repositoryRoot)).commit,
		branch: getWorkBranchRef(getRelativePath(repositoryRoot, root), base),
		layout: createRepositoryLayout(repositoryRoot, workspace),
		remote: await openRemote(step, repositoryRoot),
		pullRequestApi: pullRequestApi ?? await openPullRequestApi(await findOriginUrl(step, repositoryRoot), options.token)
	};
}
// src/schedule/spending.ts
const DAY_MS = 864e5;
const sumUsd = (amounts) => Number(amounts.reduce((sum, usd) => sum + usd, 0).toFixed(9));
const hasUnknownCost = ({ paid, usage }) => paid && usage?.usd === void 0;
const getChargedUsd = ({ paid, usage, reservedUsd }) => paid ? sumUsd([usage?.usd ?? reservedUsd ?? 0]) : 0;
const sumCharges = (runs) => sumUsd(runs.map(getChargedUsd));
const listPaidRunsToday = (state, now) => state.runs.filter((run) => run.paid && run.startedAt > now - 864e5);
function findTimeUnderCap(runs, cap, nextRunAmount, getRunAmount) {
	if (cap === 0) return 1e400;
	let totalAmount = nextRunAmount;
	for (const run of runs) {
		totalAmount = sumUsd([totalAmount, getRunAmount(run)]);
		if (totalAmount > cap) return run.startedAt + DAY_MS;
	}
	return 0;
}
function getDailyCapReason(state, now, policy) {
	const { maxRunsPerDay = 1e400, maxUsdPerDay = 1e400, maxUsdPerRun = 0 } = policy;
	const runs = listPaidRunsToday(state, now).sort((a, b) => b.startedAt - a.startedAt);
	const runCapEndTime = findTimeUnderCap(runs, maxRunsPerDay, 1, () => 1);
	const capEndTime = Math.max(runCapEndTime, findTimeUnderCap(runs, maxUsdPerDay, maxUsdPerRun, getChargedUsd));
	if (capEndTime === 0) return void 0;
	return {
		kind: "daily-cap",
		cap: capEndTime === runCapEndTime ? "max-runs-per-day" : "max-usd-per-day",
		until: capEndTime === 1e400 ? void 0 : capEndTime
	};
}
// src/schedule/history.ts
const RETENTION_DAYS = 30;
const formatUtcDate = (timestamp) => new Date(timestamp).toISOString().slice(0, 10);
const isRetained = (date, now) => date > formatUtcDate(now - RETENTION_DAYS * DAY_MS);
function addRunToHistory(draft, run, health, expiredRun) {
	const date = formatUtcDate(run.startedAt);
	const previousTotals = draft.days[date]?.[run.binding];
	const dayTotals = {
		paidRuns: Math.max((previousTotals?.paidRuns ?? 0) - Number(expiredRun?.paid ?? false), 0) + Number(run.paid),
		usd: sumUsd([Math.max((previousTotals?.usd ?? 0) - (expiredRun ? getChargedUsd(expiredRun) : 0), 0), getChargedUsd(run)]),
		health: health ?? previousTotals?.health
	};
	const retainedDays = Object.entries(draft.days).filter(([entryDate]) => isRetained(entryDate, run.startedAt));
	draft.days = {
		...Object.fromEntries(retainedDays),
		[date]: {
			...draft.days[date],
			[run.binding]: dayTotals
		}
	};
}
const getCoveragePercent = ({ files, covered, excluded }) => files > 0 ? Math.floor(100 * (covered + excluded) / files) : 100;
function readHistory(state, binding, now) {
	const dailyTotals = Object.entries(sortRecordByKey(state.days)).flatMap(([date, totalsByBinding]) => isRetained(date, now) && totalsByBinding[binding] || []);
	const todaysRuns = listPaidRunsToday(state, now).filter((run) => run.binding === binding);
	const runningUsd = sumCharges(todaysRuns.filter(({ outcome }) => outcome === "running"));
	return {
		usdToday: sumCharges(todaysRuns),
		usdMonth: sumUsd([runningUsd, ...dailyTotals.map(({ usd }) => usd ?? 0)]),
		hasUnknownCost: state.runs.some((run) => run.binding === binding && isRetained(formatUtcDate(run.startedAt), now) && hasUnknownCost(run)),
		trend: dailyTotals.flatMap(({ health }) => health ? getCoveragePercent(health) : [])
	};
}
// src/report/cost.ts
const formatUsd = (usd) => `$${usd > 0 && usd < .1 ? usd.toPrecision(2) : usd.toFixed(2)}`;
function describeCost({ usd, inputTokens, outputTokens } = {}, chargedUsd) {
	const assumedCostText = chargedUsd > 0 ? `unknown, counted as ${formatUsd(chargedUsd)}` : [];
	return [usd === void 0 ? assumedCostText : formatUsd(usd), (inputTokens ?? outputTokens) === void 0 ? [] : `${inputTokens ?? "unknown"} tokens in, ${outputTokens ?? "unknown"} out`].flat().join("; ");
}
// src/report/health.ts
const BAR_WIDTH$1 = 5;
const SPARKLINE_CHARACTERS = "▁▂▃▄▅▆▇█";
const MAX_TREND_POINTS = 8;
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
	const length = Math.min(trend.length, MAX_TREND_POINTS);
	return `${Array.from({ length }, (_, index) => trend[Math.round(index * (trend.length - 1) / (length - 1))] ?? 0).map((percent) => SPARKLINE_CHARACTERS[Math.floor(percent * 7 / 100)]).join("")} from ${trend[0]}%`;
}
function toRow(line) {
	const { binding, files, stale, pending, lacksBaseline, usdToday, usdMonth, trend, buildRuns } = line;
	const percent = getCoveragePercent(line);
	return [
		binding,
		files > 0 ? `${drawBar(percent)} ${percent}% of ${files}` : "no files",
		drawTrend(trend),
		`${stale ?? "unknown"}`,
		pending === 0 && lacksBaseline ? "no baseline" : `${pending}`,
		buildRuns ? `about ${buildRuns}` : "",
		...[usdToday, usdMonth].map((usd) => usd === void 0 ? "" : formatUsd(usd) + (usd > 0 && line.hasUnknownCost ? "*" : ""))
	];
}
function sumHealthLines(lines) {
	const sumField = (getField) => sumUsd(lines.map((line) => getField(line) ?? 0));
	const sumFieldIfDefined = (getField) => lines.some((line) => getField(line) === void 0) ? void 0 : sumField(getField);
	const staleCount = sumField((line) => line.stale);
	return {
		binding: "Total",
		files: sumField((line) => line.files),
		covered: sumField((line) => line.covered),
		excluded: sumField((line) => line.excluded),
		stale: staleCount === 0 && lines.some((line) => line.stale === null) ? null : staleCount,
		pending: sumField((line) => line.pending),
		lacksBaseline: lines.some((line) => line.lacksBaseline),
		usdToday: sumFieldIfDefined((line) => line.usdToday),
		usdMonth: sumFieldIfDefined((line) => line.usdMonth),
		hasUnknownCost: lines.some((line) => line.hasUnknownCost),
		trend: [],
		buildRuns: sumField((line) => line.buildRuns)
	};
}
const sortBySeverity = (lines) => lines.toSorted((a, b) => (b.stale ?? 0) - (a.stale ?? 0) || b.pending - a.pending || getCoveragePercent(a) - getCoveragePercent(b));
function buildHealthSection(lines, revisionText = "") {
	if (lines.length === 0) return [];
	const rows = [...lines.length > 1 ? [sumHealthLines(lines)] : [], ...sortBySeverity(lines)].map(toRow);
	return [{
		heading: "Health",
		text: [
			"A covered file has an entity, or needs none. A stale entity describes a file that has changed.",
			revisionText,
			lines.some((line) => line.hasUnknownCost) ? "* A run that reports no cost counts as max-usd-per-run." : ""
		].filter(Boolean).join(" "),
		columns: COLUMNS,
		rows,
		isNumeric: true
	}];
}
// src/report/receipt.ts
const describeCoverage = ({ files, covered, excluded }) => `${covered + excluded} of ${files} files`;
function listReceiptRows(receipt) {
	const { before, after, baselines, usage, chargedUsd, message } = receipt;
	const createCountRow = (heading, names) => [`${heading} (${names.length})`, formatTruncatedList(names)];
	return [
		createCountRow("Created", receipt.created),
		createCountRow("Rewritten", receipt.rewritten),
		createCountRow("Re-pinned only", receipt.repinned),
		createCountRow("Deleted", receipt.deleted),
		createCountRow("Excluded", receipt.excluded),
		["Source commits", baselines.map(({ from, to }) => `${from ? `${from.slice(0, 7)}..` : "up to "}${to.slice(0, 7)}`).join(", ")],
		["Covered or excluded", after.files > 0 ? `${describeCoverage(before)} before, ${describeCoverage(after)} after` : ""],
		["Stale entities", after.stale === void 0 ? "" : `${before.stale ?? "not counted"} before, ${after.stale} after`],
		["Cost", describeCost(usage, chargedUsd)],
		["The agent said", message?.replace(/\s+/g, " ") ?? ""]
	].filter(([, detail]) => detail);
}
function buildReceiptSection(pair, receipt) {
	return {
		heading: `Receipt for ${pair}`,
		text: "An entity that is not stale has anchors that match their files. Nothing checks that its prose is true.",
		columns: ["What", "Detail"],
		rows: listReceiptRows(receipt)
	};
}
// src/report/page.ts
const DIAGNOSTIC_LEVELS = [
	"error",
	"warning",
	"notice"
];
const sortDiagnosticsByLevel = (diagnostics) => diagnostics.toSorted((a, b) => DIAGNOSTIC_LEVELS.indexOf(a.level) - DIAGNOSTIC_LEVELS.indexOf(b.level));
// src/report/check-page.ts
const STALE_CLASSES = [
	"unresolvable-anchor",
	"drifted",
	"wrong"
];
const isStaleClass = (findingClass) => STALE_CLASSES.includes(findingClass);
function getFindingAdvice(finding) {
	const { entity, entityFile, artifact } = finding;
	const entityLabel = entityFile ? `${entity} (${entityFile})` : entity;
	if (finding.class === "uncovered") return `No entity is anchored on ${artifact}. Describe it in the mem, or exclude it.`;
	if (finding.class === "unresolvable-anchor") return `${artifact} is gone. Check that ${entityLabel} is still right.`;
	if (finding.class === "drifted") return `${artifact} has changed. Check that ${entityLabel} is still right.`;
	return `${entityLabel ?? artifact}: ${finding.detail}`;
}
function formatHeadline$1({ result, findings, checked: checkedBindings, dryRun, failOn, loopRepairs, base }) {
	const failingCount = findings.filter(({ fails }) => fails).length;
	if (failingCount > 0) return `Failed: ${formatCount(failingCount, "finding")} to repair`;
	if (result === "failed" && !base) return "Failed: the change could not be checked";
	if (result === "failed") return "Failed: the change breaks a mem, or could not be checked in full";
	if (checkedBindings.length === 0) return "Passed: the change touches no binding that has a verify";
	if (dryRun) return `Would check ${formatCount(checkedBindings.length, "binding")} (nothing was run)`;
	const newFindingCount = findings.filter(({ isTheChanges }) => isTheChanges).length;
	if (newFindingCount === 0) return "Passed: no finding is from this change";
	if (failOn !== "never") return `Passed, with ${formatCount(newFindingCount, "finding")} from this change`;
	const pronoun = newFindingCount === 1 ? "it" : "them";
	const repairMessage = loopRepairs ? `The loop will repair ${pronoun} after the merge` : `No looping sync will repair ${pronoun}`;
	return `Advice: ${formatCount(newFindingCount, "finding")} from this change. ${repairMessage}`;
}
function buildFindingSection(heading, findings) {
	const hasMultipleBindings = new Set(findings.map(({ binding }) => binding)).size > 1;
	const rows = findings.map((finding) => [
		finding.file ?? finding.artifact,
		finding.class + (hasMultipleBindings ? ` in ${finding.binding}` : "") + (finding.fails ? " (fails)" : ""),
		getFindingAdvice(finding)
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
function buildCheckPage(report) {
	const { findings, checked: checkedBindings, untouched: untouchedCount, base, failOn, repair, result } = report;
	const existingFindings = findings.filter(({ isTheChanges }) => !isTheChanges);
	const countSection = {
		heading: "Already there",
		text: `${formatCount(existingFindings.length, "finding")} that this change did not cause, listed in the JSON report.`
	};
	const scopeSection = {
		heading: "Checked",
		text: `Against ${base?.slice(0, 12)}, with fail-on ${failOn}. ${formatCount(untouchedCount, "other binding")} not touched.`,
		columns: ["Binding"],
		rows: checkedBindings.map((id) => [id])
	};
	const repairSection = {
		heading: result === "failed" ? "To repair" : "To repair it now, if you wish",
		text: "Read each entity against the change, and edit what is no longer true. Commit, run this on your branch, and commit again.",
		commands: repair ? [repair] : []
	};
	return {
		severity: result === "failed" ? "bad" : "good",
		headline: formatHeadline$1(report),
		diagnostics: sortDiagnosticsByLevel(report.notes),
		sections: [
			...buildFindingSection("From this change", findings.filter(({ isTheChanges }) => isTheChanges)),
			...existingFindings.length > 0 && failOn !== "all" ? [countSection] : buildFindingSection("Already there", existingFindings),
			...base ? [scopeSection] : [],
			...repair ? [repairSection] : []
		]
	};
}
// src/schedule/rotation.ts
const ROTATION_UNCOVERED_FILES = "uncovered-files";
const ROTATION_ANCHOR_ADJUDICATION = "anchor-adjudication";
const ROTATION_BUILD_FILES = "build-files";
const getNextRandom = (randomState) => BigInt.asUintN(64, randomState * 6364136223846793005n + 1442695040888963407n);
function shuffleItems(items, seed) {
	const order = [...items];
	let randomState = getNextRandom(BigInt(seed));
	for (let index = order.length - 1; index > 0; index--) {
		randomState = getNextRandom(randomState);
		const swapIndex = Number(randomState >> 33n) % (index + 1);
		[order[index], order[swapIndex]] = [order[swapIndex], order[index]];
	}
	return order;
}
function updateItems(currentRotation, items) {
	const currentItems = new Set(items);
	const knownItems = new Set(currentRotation.order);
	const isCurrentItem = (item) => currentItems.has(item);
	const newItems = items.filter((item) => !knownItems.has(item));
	return {
		rotation: currentRotation.rotation,
		cursor: currentRotation.order.slice(0, currentRotation.cursor).filter(isCurrentItem).length,
		order: currentRotation.order.filter(isCurrentItem).concat(shuffleItems(newItems, currentRotation.rotation))
	};
}
const INITIAL_ROTATION = {
	rotation: 0,
	cursor: 0,
	order: []
};
function startNextRound(currentRotation, items) {
	if (currentRotation.cursor < currentRotation.order.length) return currentRotation;
	const rotation = currentRotation.order.length > 0 ? currentRotation.rotation + 1 : currentRotation.rotation;
	return {
		rotation,
		cursor: 0,
		order: shuffleItems(items, rotation)
	};
}
const withRotation = (rotationState, rotationName, rotation) => ({
	...rotationState,
	rotations: {
		...rotationState.rotations,
		[rotationName]: rotation
	}
});
function getNextRotationBatch(rotationState, rotationName, items, batchSize) {
	if (items.length === 0) return { next: rotationState };
	const effectiveBatchSize = Math.max(batchSize, 1);
	const currentRotation = rotationState.rotations[rotationName] ?? INITIAL_ROTATION;
	const { rotation, cursor, order } = startNextRound(currentRotation.cursor < currentRotation.order.length ? updateItems(currentRotation, items) : currentRotation, items);
	const files = order.slice(cursor, cursor + effectiveBatchSize);
	const completedBatchCount = Math.ceil(cursor / effectiveBatchSize);
	const totalBatches = completedBatchCount + Math.ceil((order.length - cursor) / effectiveBatchSize);
	return {
		batch: {
			files,
			rotation,
			batchIndex: completedBatchCount + 1,
			totalBatches
		},
		next: withRotation(rotationState, rotationName, {
			rotation,
			cursor: cursor + files.length,
			order
		})
	};
}
function getNextBuildBatch(rotationState, items, batchSize, { uncovered: uncoveredFiles, unserved: unassignedFiles }, lastBatch, maxFileCount = 1e400) {
	if (items.length === 0) return { next: rotationState };
	const effectiveBatchSize = Math.max(batchSize, 1);
	const currentRotation = updateItems(rotationState.rotations["build-files"] ?? INITIAL_ROTATION, items);
	const { rotation, cursor, order } = unassignedFiles.size > 0 ? currentRotation : startNextRound(currentRotation, items);
	const priorityFiles = order.filter((file) => unassignedFiles.has(file));
	const processedFiles = order.slice(0, cursor).filter((file) => !unassignedFiles.has(file));
	const pendingFiles = order.slice(cursor).filter((file) => !unassignedFiles.has(file));
	const remainingFiles = [...pendingFiles.filter((file) => uncoveredFiles.has(file)), ...pendingFiles.filter((file) => !uncoveredFiles.has(file))];
	const files = (priorityFiles.length > 0 ? priorityFiles : remainingFiles).slice(0, Math.min(effectiveBatchSize, maxFileCount));
	const completedBatchCount = lastBatch?.rotation === rotation ? lastBatch.batchIndex : Math.ceil(processedFiles.length / effectiveBatchSize);
	const [activeFiles, deferredFiles] = priorityFiles.length > 0 ? [priorityFiles, remainingFiles] : [remainingFiles, []];
	const totalBatches = completedBatchCount + 1 + Math.ceil((activeFiles.length - files.length) / effectiveBatchSize) + Math.ceil(deferredFiles.length / effectiveBatchSize);
	const nextRotation = {
		rotation,
		cursor: processedFiles.length + files.length,
		order: [
			...processedFiles,
			...priorityFiles,
			...remainingFiles
		]
	};
	return {
		batch: {
			files,
			rotation,
			batchIndex: completedBatchCount + 1,
			totalBatches
		},
		next: withRotation(rotationState, ROTATION_BUILD_FILES, nextRotation)
	};
}
function getNextVerifyWindows(rotationState, files, anchors, settings) {
	const createFullBatch = (sourceState, rotationName, items) => ({
		batch: {
			files: items,
			rotation: sourceState.rotations[rotationName]?.rotation ?? 0,
			batchIndex: 1,
			totalBatches: 1
		},
		next: sourceState
	});
	const incrementedState = {
		...rotationState,
		verify_runs: rotationState.verify_runs + 1
	};
	const isFullResync = settings.full_resync_every > 0 && incrementedState.verify_runs % settings.full_resync_every === 0;
	const anchorSelection = settings.adjudication_cap === 0 ? createFullBatch(incrementedState, ROTATION_ANCHOR_ADJUDICATION, anchors) : getNextRotationBatch(incrementedState, ROTATION_ANCHOR_ADJUDICATION, anchors, settings.adjudication_cap);
	return {
		...isFullResync ? createFullBatch(anchorSelection.next, ROTATION_UNCOVERED_FILES, files) : getNextRotationBatch(anchorSelection.next, ROTATION_UNCOVERED_FILES, files, settings.batch_size),
		anchorBatch: anchorSelection.batch,
		verifyRun: incrementedState.verify_runs,
		full: isFullResync
	};
}
// src/report/reasons.ts
const REASON_DESCRIPTIONS = {
	blocked: ["Blocked", "These cannot run until you fix the error that is reported for their binding."],
	selected: ["Selected", "This one was chosen to run."],
	contended: ["Stood down", "Another job began to save the loop's state, and the cache does not show it yet. A later job tries again."],
	"stale-checkout": ["Stale checkout", "The branch has a newer version of the mem than this checkout, as when a job is re-run. Start the workflow anew, or pull."],
	"failure-wait": ["Waiting after a failure", "Their last run failed, so they wait before they try again. To try now, use force."],
	rejected: ["Turned down", "Their pull request was closed without a merge. A sync tries again when a source changes. A build waits until you use force or edit the binding."],
	"waiting-for-files": ["Waiting for files", "All that is left is in files that have uncommitted changes, are only Git LFS pointers, or are set aside. A warning or error names them."],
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
const CAUSE_DESCRIPTIONS = {
	forced: "forced",
	"one-shot": "this one-shot build has not run",
	discovery: "it looks for more to add to the mem",
	"source-moved": "its sources changed",
	findings: "the last verify found problems",
	unmeasured: "something is new since the last verify",
	retry: "it tries again after a failure"
};
const formatUtcTime = (time) => `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
function explainReason(reason) {
	if ("cause" in reason) return CAUSE_DESCRIPTIONS[reason.cause];
	if ("passes" in reason) return reason.passes > 1 ? `sits out this pass and ${reason.passes - 1} more` : "sits out this pass";
	if ("cap" in reason) return `${reason.cap}${reason.until === void 0 ? " is 0" : `, until ${formatUtcTime(reason.until)}`}`;
	if ("until" in reason) return `until ${formatUtcTime(reason.until)} at the latest`;
	if ("pull" in reason) return `pull request ${reason.pull} was closed without a merge`;
	if ("trigger" in reason) return `its trigger is ${reason.trigger}`;
	return "problem" in reason ? reason.problem : "";
}
function getFixCommand(reason, binding) {
	if (!binding) return void 0;
	const id = quoteShellArgument(binding.id);
	if (reason.kind === "no-baseline") return `memstead projection advance ${id}`;
	if (reason.kind !== "not-looping") return void 0;
	const blocks = Object.entries(binding.operations).flatMap(([name, block]) => block ? [[name, {
		...block,
		trigger: "loop"
	}]] : []);
	return `memstead projection edit ${id} --patch ${quoteShellArgument(JSON.stringify({ operations: Object.fromEntries(blocks) }))}`;
}
// src/report/loop-page.ts
const BAR_WIDTH = 12;
const ROTATION_NAMES = {
	[ROTATION_BUILD_FILES]: "build",
	[ROTATION_UNCOVERED_FILES]: "verify",
	[ROTATION_ANCHOR_ADJUDICATION]: "verify, stale anchors"
};
const ROUTINE_REASONS = [
	"backing-off",
	"resting",
	"up-to-date",
	"one-shot-done",
	"filtered"
];
function formatHeadline(report) {
	const { result, runs, binding, operation, pairs, dryRun, changed } = report;
	const pair = `${binding}#${operation}`;
	if (result === "failed") {
		const lastRun = runs.at(-1);
		if (!lastRun) return "Failed: nothing ran";
		if (lastRun.failure) return `Failed: ${pair}`;
		return `Failed: ${pair} ran, and ${lastRun.saved ? "a problem needs fixing" : "its result was not saved"}`;
	}
	if (dryRun && binding) return `Next: ${pair} (nothing was run)`;
	if (result === "selected") return `Selected: ${pair}, for the next step`;
	const pushedSuffix = runs.some(({ delivery }) => delivery === "push") ? "; pushed" : void 0;
	const hasUnpublishedChanges = changed && report.branch !== void 0;
	const publishSuffix = report.pullRequestUrl ? `; to review: ${report.pullRequestUrl}` : pushedSuffix ?? (hasUnpublishedChanges ? "; the checkout has work to publish" : "");
	if (result === "idle") {
		const waitingPair = pairs.find(({ reason }) => [
			"held",
			"daily-cap",
			"failure-wait",
			"contended",
			"claimed",
			"stale-checkout",
			"rejected"
		].includes(reason));
		if (waitingPair) return `Idle: ${waitingPair.pair} is not running (${REASON_DESCRIPTIONS[waitingPair.reason][0].toLowerCase()})`;
		return `Idle: ${pairs.length > 0 ? "no pair needs this pass" : "nothing was waiting to be recorded"}${publishSuffix}`;
	}
	if (runs.length > 1) return `Made ${runs.length} runs${publishSuffix}`;
	return `${{
		progress: "Progress",
		"no-progress": "No progress",
		verified: "Verified"
	}[result]}: ${pair}${publishSuffix}`;
}
function formatDuration(seconds) {
	if (seconds === void 0) return "";
	return seconds < 90 ? `${seconds.toFixed(1)} s` : `${Math.round(seconds / 60)} min`;
}
const RUN_COLUMNS = [
	"Pair",
	"Outcome",
	"Took",
	"Cost"
];
const toRunRow = (run) => [
	run.pair,
	run.outcome,
	formatDuration(run.seconds),
	describeCost(run.usage, run.chargedUsd)
];
function buildReasonSections({ pairs, runs, dryRun }) {
	return Object.entries(REASON_DESCRIPTIONS).flatMap(([kind, [heading, remedy]]) => {
		const group = pairs.filter(({ reason }) => reason === kind);
		if (group.length === 0 || kind === "selected" && runs.length > 0) return [];
		return {
			heading: `${heading} (${group.length})`,
			text: kind === "selected" && dryRun ? "The next pass goes to it." : remedy,
			columns: ["Pair", "Why"],
			rows: group.map(({ pair, detail }) => [pair, kind === "blocked" ? "" : detail]),
			commands: [...new Set(group.flatMap(({ command }) => command ?? []))],
			isCollapsed: ROUTINE_REASONS.includes(kind) && group.length > 5
		};
	});
}
function buildFindingsSection({ findings }) {
	const rows = findings.map(({ binding, count }) => [binding, formatCount(count, "finding")]);
	return rows.length > 0 ? [{
		heading: "Open findings",
		text: "The last verify found these in the files that it sampled. A sync works on them.",
		columns: ["Binding", "Open"],
		rows
	}] : [];
}
function buildForecastSection({ forecast }) {
	if (forecast.length === 0) return [];
	const rows = forecast.flatMap((pair, index) => pair ? [[pair, `in ${formatCount(index + 1, "pass", "passes")}`]] : []);
	return [{
		heading: "Coming up",
		text: `A pass is one look for work, as each job makes. If nothing changes and no run achieves anything, ${rows.length || "none"} of the next ${forecast.length} passes will run something.`,
		columns: ["Pair", "When"],
		rows
	}];
}
function buildRotationSection({ rotations }) {
	const rows = rotations.map(({ binding, name, rotation, served: assignedCount, total }) => {
		const bar = "█".repeat(Math.round(BAR_WIDTH * assignedCount / Math.max(total, 1))).padEnd(BAR_WIDTH, "░");
		return [
			binding,
			ROTATION_NAMES[name] ?? name,
			`${bar} ${assignedCount}/${total}`,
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
		isCollapsed: true
	}] : [];
}
function buildRecentRunsSection({ recent: recentRuns, today }) {
	if (!today) return [];
	const runCapText = today.cap === void 0 ? "with no cap" : `of ${today.cap} allowed`;
	const costCapText = today.capUsd === void 0 ? "with no cap" : `of ${formatUsd(today.capUsd)} allowed`;
	const assumedCostText = today.assumedUsd > 0 ? ` Of that, ${formatUsd(today.assumedUsd)} stands for runs of unknown cost.` : "";
	const spendingText = `They count as ${formatUsd(today.chargedUsd)}, ${costCapText}.${assumedCostText}`;
	return [{
		heading: "Recent runs",
		text: `${formatCount(today.paidRuns, "run")} of your agent or commands in the last 24 hours, ${runCapText}. ${spendingText}`,
		columns: [...RUN_COLUMNS, "Started"],
		rows: recentRuns.map((run) => [...toRunRow(run), formatUtcTime(run.startedAt)])
	}];
}
function buildLoopPage(report) {
	const { result, runs, notes: diagnostics, state } = report;
	const errorCount = result === "failed" ? 0 : diagnostics.filter(({ level }) => level === "error").length;
	return {
		severity: result === "failed" || errorCount > 0 ? "bad" : result === "progress" || result === "verified" ? "good" : "quiet",
		headline: formatHeadline(report) + (errorCount > 0 ? `; ${formatCount(errorCount, "problem")} to fix` : ""),
		diagnostics: sortDiagnosticsByLevel(diagnostics),
		sections: [
			...buildHealthSection(report.health, report.pullRequestUrl && "This includes the open pull request."),
			...runs.length > 0 ? [{
				heading: "Ran",
				columns: RUN_COLUMNS,
				rows: runs.map(toRunRow)
			}] : [],
			...runs.flatMap(({ pair, receipt }) => receipt ? buildReceiptSection(pair, receipt) : []),
			...buildFindingsSection(report),
			...buildReasonSections(report),
			...buildForecastSection(report),
			...buildRotationSection(report),
			...buildRecentRunsSection(report),
			...state ? [{
				heading: "State",
				text: `Kept ${state}.`,
				isCollapsed: true
			}] : []
		]
	};
}
// src/report/render.ts
const buildPage = (report) => report.kind === "check" ? buildCheckPage(report) : buildLoopPage(report);
const MAX_SUMMARY_ROWS = 300;
const MAX_EXPANDED_ROWS = 10;
const MAX_COMMANDS = 5;
const formatOverflowLines = (omittedCount) => omittedCount > 0 ? [`and ${omittedCount} more, in the JSON report`] : [];
function getTable({ columns = [], rows = [] }) {
	const isColumnUsed = (_, index) => rows.some((row) => row[index]);
	return {
		columns: columns.filter(isColumnUsed),
		rows: rows.map((row) => row.filter(isColumnUsed))
	};
}
const renderTag = (name, innerHtml) => `<${name}>${innerHtml}</${name}>`;
const renderCommandBlock = (command) => renderTag("pre", escapeHtml(command));
const renderDetails = (summary, innerHtml) => renderTag("details", renderTag("summary", summary) + innerHtml);
function renderHtmlSection(section, maxRows) {
	const { columns, rows } = getTable(section);
	const cellStartTag = section.isNumeric ? "<td nowrap>" : "<td>";
	const renderTable = (tableRows) => {
		const renderCells = (row) => row.map((cell, index) => `${cellStartTag}${index === 0 ? renderTag("code", escapeHtml(cell)) : escapeHtml(cell)}</td>`);
		const headerRows = columns.length > 1 ? [columns.map((column) => renderTag("th", column))] : [];
		return tableRows.length > 0 ? renderTag("table", [...headerRows, ...tableRows.map(renderCells)].map((cells) => renderTag("tr", cells.join(""))).join("\n")) : "";
	};
	const visibleRows = rows.slice(0, maxRows);
	const splitIndex = section.isCollapsed || visibleRows.length <= 12 ? visibleRows.length : MAX_EXPANDED_ROWS;
	const commands = section.commands ?? [];
	const body = [
		section.text ? renderTag("p", escapeHtml(section.text)) : "",
		renderTable(visibleRows.slice(0, splitIndex)),
		splitIndex < visibleRows.length ? renderDetails(`${visibleRows.length - splitIndex} more`, renderTable(visibleRows.slice(splitIndex))) : "",
		...formatOverflowLines(rows.length - visibleRows.length).map((line) => renderTag("p", line)),
		...commands.slice(0, MAX_COMMANDS).map(renderCommandBlock),
		...formatOverflowLines(commands.length - MAX_COMMANDS).map((line) => renderTag("p", line))
	].join("");
	return section.isCollapsed ? renderDetails(renderTag("b", escapeHtml(section.heading)), body) : renderTag("h4", escapeHtml(section.heading)) + body;
}
const renderSections = (sections, maxRows = MAX_SUMMARY_ROWS) => `${sections.map((section) => renderHtmlSection(section, maxRows)).join("\n")}\n`;
function renderText(page, applyStyle = (_, text) => text) {
	const colours = {
		good: "green",
		quiet: "bold",
		bad: "red",
		error: "red",
		warning: "yellow",
		notice: "dim"
	};
	const lines = [applyStyle(colours[page.severity], escapeLogLine(page.headline))];
	const formatCommand = (text) => `  $ ${escapeLogLine(text)}`;
	for (const { level, message, command } of page.diagnostics) lines.push(`${applyStyle(colours[level], `${level}:`)} ${escapeLogLine(message)}`, ...command ? [formatCommand(command)] : []);
	for (const section of page.sections) {
		const { columns, rows } = getTable(section);
		const commands = section.commands ?? [];
		const visibleRows = rows.slice(0, section.isCollapsed ? MAX_EXPANDED_ROWS : MAX_SUMMARY_ROWS).map((row) => row.map(escapeLogLine));
		const table = section.isNumeric ? [columns, ...visibleRows] : visibleRows;
		const widths = columns.map((_, index) => Math.max(...table.map((row) => row[index]?.length ?? 0)));
		lines.push("", applyStyle("bold", escapeLogLine(section.heading)) + (section.text ? `  ${applyStyle("dim", escapeLogLine(section.text))}` : ""), ...table.map((row) => `  ${row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join("  ")}`.trimEnd()), ...formatOverflowLines(rows.length - visibleRows.length).map((line) => `  ${line}`), ...commands.slice(0, MAX_COMMANDS).map(formatCommand), ...formatOverflowLines(commands.length - MAX_COMMANDS).map((line) => `  ${line}`));
	}
	return `${lines.join("\n")}\n`;
}
// src/publish/describe.ts
const MAX_BODY_LENGTH = 6e4;
const EXPANDED_RECEIPT_COUNT = 3;
const MAX_HEALTH_ROWS = 101;
const RUN_TRAILER = "Memstead-Run: ";
function formatCommitMessage(run, receipt, conflicts, failure) {
	const { created, rewritten, repinned, deleted, excluded, before, after, usdToday, usdMonth, hasUnknownCost } = receipt;
	const changeSummary = Object.entries({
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
		...conflicts.length > 0 ? [["Left as a person's edit had it", formatTruncatedList(conflicts)]] : [],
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
		`${operation} ${run.binding}: ${changeSummary || "no entity changed"}`,
		"",
		...rows.map((row) => row.join(": "))
	].map(escapeLogLine).map(escapeGitHubReferences).join("\n")}\n\n${RUN_TRAILER}${trailer}\n`;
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
	const run = catchUserError(() => parseJson("", Buffer.from(json ?? ""), trailerSchema));
	if (run instanceof UserError) return [];
	return {
		...run,
		binding: (0, node_querystring.unescape)(run.binding),
		subject,
		lines: lines.filter((line) => line && !line.startsWith("Memstead-"))
	};
}
function listHealth$1(runs) {
	return [...new Set(runs.map(({ binding }) => binding))].map((binding) => {
		const bindingRuns = runs.filter((run) => run.binding === binding);
		const { after, usdToday, usdMonth, hasUnknownCost } = bindingRuns[0];
		const { before } = bindingRuns.at(-1);
		const trend = [before, ...bindingRuns.map((run) => run.after).reverse()].map(getCoveragePercent);
		return {
			...after,
			binding: escapeGitHubReferences(binding).slice(0, 200),
			stale: after.stale ?? null,
			usdToday,
			usdMonth,
			hasUnknownCost,
			trend
		};
	});
}
function renderReceipt({ subject, lines }, index) {
	const listHtml = renderTag("ul", lines.map((line) => renderTag("li", escapeHtml(line))).join(""));
	return `<details${index < EXPANDED_RECEIPT_COUNT ? " open" : ""}>${renderTag("summary", escapeHtml(subject))}${listHtml}</details>`;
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
	}).flatMap(([statusCode, verb]) => {
		const count = files.filter(({ status, file }) => status === statusCode && isEntityFile(file)).length;
		return count > 0 ? `${formatCount(count, "entity", "entities")} ${verb}` : [];
	});
	const memLabel = mems.length === 1 ? escapeGitHubReferences(mems[0]).slice(0, 100) : formatCount(mems.length, "mem");
	const blocks = [
		renderSections(buildHealthSection(listHealth$1(runs), "Each row is as its last run here left it."), MAX_HEALTH_ROWS).trimEnd(),
		renderTag("p", `${formatCount(runs.length, "run")} of memstead-loop. Each passed its gate: the mem loads, and the changes hold no known secret. Whether the prose is true is yours to judge.`),
		renderTag("p", "<b>Merge</b> or squash it. <b>Commit</b> to this branch to correct something: later runs build on that. <b>Close</b> it to say no: syncs then rest until a source changes, and builds until you force one."),
		renderTag("h4", "Runs, newest first")
	];
	let bodyLength = blocks.join("\n").length;
	const receipts = runs.map(renderReceipt).filter((receipt) => {
		bodyLength += receipt.length + 1;
		return bodyLength <= MAX_BODY_LENGTH;
	});
	const truncationBlocks = runs.length > receipts.length ? [renderTag("p", `And ${runs.length - receipts.length} more, in the commit messages.`)] : [];
	return {
		title: `Memstead: ${counts.join(", ") || "anchors and baselines updated"}${mems.length > 0 ? ` in ${memLabel}` : ""}`,
		body: [
			...blocks,
			...receipts,
			...truncationBlocks
		].join("\n")
	};
}
// src/publish/mem-repo.ts
async function listBranchMerges(diff, memLocations, remotes) {
	const merges = [];
	for (const [directory, store] of remotes) {
		const movedBranches = diff.movedBranches.filter((movedBranch) => movedBranch.directory === directory && diff.inScopeChanges.some(({ location }) => location === movedBranch));
		const branches = movedBranches.map(({ branch }) => branch);
		const tips = movedBranches.length > 0 ? await store.fetchTips([], branches) : {};
		for (const { branch, tree, to: ours = tree } of movedBranches) {
			const theirs = tips[branch] ?? ours;
			const base = await store.findMergeBase(ours, theirs, [theirs]) ?? tree;
			merges.push({
				store,
				branch,
				layout: createBranchLayout(branch, memLocations),
				base,
				ours,
				theirs
			});
		}
	}
	return merges;
}
async function commitMerge({ store, ours, theirs }, tree, message) {
	return await resolveTree(store, ours) === tree && await isAncestor(store.directory, theirs, ours) ? ours : commitTree(store, tree, [...new Set([theirs, ours])], message);
}
async function pushBranchMerges(merges, trees, message) {
	const commits = await Promise.all(merges.map((merge, index) => commitMerge(merge, trees[index], message)));
	for (const store of new Set(merges.map((merge) => merge.store))) {
		const updates = merges.flatMap((merge, index) => merge.store === store ? {
			ref: merge.branch,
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
async function hasNewerWork(directory, remote, mem, memLocations) {
	const branches = [META_BRANCH, ...memLocations.branches.flatMap(([name, branch]) => name === mem ? branch : [])];
	const [remoteTips, localTips] = await Promise.all([remote.fetchTips([], branches), readBranches(directory)]);
	for (const branch of branches) {
		const remoteTip = remoteTips[branch];
		const localTip = localTips[branch];
		if (!remoteTip || !localTip || await isAncestor(directory, remoteTip, localTip)) continue;
		if ((await diffTrees(remote, localTip, remoteTip)).some(({ path }) => findMemFile(memLocations, path, branch)?.mem === mem)) return true;
	}
	return false;
}
// src/publish/pull-request.ts
const toBranchName = (ref) => ref.replace("refs/heads/", "");
const createConflictWarnings = (paths) => paths.length === 0 ? [] : [createDiagnostic("warning", `A person changed the same lines as the loop, and their text was kept: ${formatTruncatedList(paths)}. The next sync looks at it again.`)];
const REPLACED_MARKER = /<!-- memstead-loop: continues after (\d+) -->/;
function describeReplacement(destination, predecessor) {
	const branch = toBranchName(getCurrentBranchRef(destination.branch, { predecessor }));
	return [
		`memstead-loop closed this pull request, because a force push removed commits from \`${toBranchName(destination.base)}\` that it was made on. Merging it would bring their content back. This does not count as a rejection.`,
		`The remaining work continues in a pull request from \`${branch}\`, without the entities of the removed files.`,
		"The server still shows the removed commits here. If they hold private data, ask the server's administrator to purge this pull request.",
		`<!-- memstead-loop: continues after ${predecessor} -->`
	].join("\n\n");
}
async function findCurrentPullRequest({ pullRequestApi, branch, base }) {
	const findLatestPullRequest = (predecessor) => throwIfError(pullRequestApi).findLatest(toBranchName(getCurrentBranchRef(branch, { predecessor })), toBranchName(base));
	let pull = await findLatestPullRequest();
	let lineage = {};
	while (pull) {
		const { number, state, url, body = "" } = pull;
		const markerNumber = Number(REPLACED_MARKER.exec(body)?.[1]) || void 0;
		const predecessor = Math.max(markerNumber ?? 0, number);
		const successor = markerNumber || state === "closed" ? await findLatestPullRequest(predecessor) : void 0;
		const hasSuccessor = successor !== void 0 && successor.number > predecessor;
		if (!markerNumber && !hasSuccessor) return {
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
		pull = successor;
	}
}
async function closeRebuiltPullRequest(connection, branchWork) {
	const { pull, branch } = branchWork.tips;
	if (!branchWork.isRebuilt || pull?.state !== "open" || !branch) return branchWork;
	const { number, firstReplaced = number } = pull;
	const body = describeReplacement(connection, number);
	await throwIfError(connection.pullRequestApi).update(number, {
		body,
		state: "closed"
	});
	if (firstReplaced !== number) await throwIfError(connection.pullRequestApi).update(firstReplaced, { body });
	const replacedPull = {
		...pull,
		state: "replaced",
		predecessor: number,
		firstReplaced
	};
	return {
		...branchWork,
		tips: {
			...branchWork.tips,
			branch: void 0,
			pull: replacedPull
		},
		replaces: void 0,
		obsoleteBranches: [...new Map([...branchWork.obsoleteBranches, [getCurrentBranchRef(connection.branch, pull), branch]])]
	};
}
const createRebuildWarnings = ({ base }, isRebuilt = false) => isRebuilt ? [createDiagnostic("warning", `A force push removed commits from ${toBranchName(base)} that the loop's work was made on. The work was rebuilt without them, and without the entities of their files.`)] : [];
function createUnverifiedCommitWarnings({ base }, { unverifiedCommits = [] }) {
	if (unverifiedCommits.length === 0) return [];
	const baseName = toBranchName(base);
	const cause = `A person's merge or rebase gave the loop's branch commits that ${baseName} does not have: ${formatTruncatedList(unverifiedCommits)}.`;
	const fix = `If a force push removed them from ${baseName}, close the pull request and delete its branch: merging it would bring them back.`;
	return [createDiagnostic("warning", `${cause} They are kept. ${fix}`)];
}
async function deleteObsoleteBranches({ remote }, { obsoleteBranches }) {
	const push = obsoleteBranches.length > 0 ? await remote.push(toDeletions(obsoleteBranches)) : void 0;
	if (!push || push.status === "pushed" || push.status === "raced") return [];
	const cause = `${formatTruncatedList(obsoleteBranches.map(([ref]) => toBranchName(ref)))} has commits that a force push removed from the base, and could not be deleted (${push.cause}).`;
	return [createDiagnostic("warning", `${cause} Delete it on the remote.`)];
}
function pushBranch({ remote, branch }, branchWork, commit) {
	const ref = getCurrentBranchRef(branch, branchWork.tips.pull);
	return remote.push([{
		ref,
		commit,
		replaces: branchWork.replaces
	}, ...toDeletions(branchWork.tips.fallbackBranches)]);
}
async function describeBranchWork(destination, { tips, commit }) {
	const forkPoint = await findForkPoint(destination, tips.base, commit);
	const differences = await listWorkDifferences(destination, forkPoint, commit);
	return describePullRequest(await destination.remote.listMessages(tips.base, commit), differences, destination.layout);
}
async function upsertPullRequest(destination, pullRequestApi, branchWork, hasNewCommits) {
	const branch = toBranchName(getCurrentBranchRef(destination.branch, branchWork.tips.pull));
	const openPull = branchWork.tips.pull?.state === "open" ? branchWork.tips.pull : void 0;
	if (openPull && !hasNewCommits) return {
		pull: openPull,
		diagnostics: []
	};
	async function submitPullRequest(api) {
		const description = await describeBranchWork(destination, branchWork);
		if (!openPull) {
			const { number, state, url } = await api.open(branch, toBranchName(destination.base), description);
			return {
				...branchWork.tips.pull,
				number,
				state,
				url
			};
		}
		await api.update(openPull.number, description);
		return openPull;
	}
	const pull = pullRequestApi instanceof UserError ? pullRequestApi : await submitPullRequest(pullRequestApi).catch(toUserError);
	if (!(pull instanceof UserError)) return {
		pull,
		diagnostics: []
	};
	if (openPull) return {
		pull: openPull,
		diagnostics: [createDiagnostic("warning", pull.message)]
	};
	return { diagnostics: [createDiagnostic("error", `The work is safe on the branch ${branch}, and has no pull request. ${pull.message}`)] };
}
// src/publish/deliver.ts
const MAX_ATTEMPTS_AFTER_RACE = 8;
const MAX_ATTEMPTS_AFTER_FAILURE = 4;
function listSyncedFiles({ context, preparedRun, acceptedRun }, { repositoryRoot }) {
	const { run, manifest } = preparedRun;
	if (run.operation !== "sync" || !manifest || acceptedRun.result.after.baseline !== "current") return {};
	const dispositions = manifest.pending.map((path) => [path, tagDisposition("accepted", hashFile((0, node_path.join)(context.root, path)))]);
	return { [getRelativePath(repositoryRoot, (0, node_path.join)(context.root, getAdvanceStorePath(run.binding)))]: Object.fromEntries(dispositions) };
}
async function pushWithFallback(connection, branchWork, commit, runId) {
	const targetWork = await closeRebuiltPullRequest(connection, branchWork).catch(toUserError);
	const push = targetWork instanceof UserError ? {
		status: "refused",
		cause: targetWork.message
	} : await pushBranch(connection, targetWork, commit);
	if (push.status !== "refused") return {
		...push,
		diagnostics: []
	};
	const ref = getFallbackBranchRef(connection.branch, runId);
	const message = `${toBranchName(getCurrentBranchRef(connection.branch, branchWork.tips.pull))} refused the push (${push.cause}). The work waits on ${toBranchName(ref)}.`;
	return {
		...await connection.remote.push([{
			ref,
			commit
		}]),
		diagnostics: [createDiagnostic("warning", message)]
	};
}
async function attemptPush(request, connection, pull, openPullNumber) {
	const { context, preparedRun, acceptedRun, before, after } = request;
	const { remote, layout } = connection;
	const tips = await fetchRemoteRefs(connection, pull);
	const closedTip = pull?.state === "closed" && pull.number === openPullNumber ? tips.branch ?? tips.pullHead : void 0;
	const branchWork = closedTip ? {
		tips: {
			...tips,
			fallbackBranches: []
		},
		commit: closedTip,
		isUnmerged: true,
		conflicts: [],
		obsoleteBranches: []
	} : await readBranchWork(connection, tips);
	const memRepoMerges = await listBranchMerges(acceptedRun.diff, preparedRun.writeScope, request.memRemotes);
	const sourceCommit = acceptedRun.diff.snapshot.workTrees[0]?.git?.commit ?? connection.head;
	const contentFilter = await createContentFilter(connection, tips.base, await filterDroppedCommits(connection, tips.base, [sourceCommit]));
	const forcePushMessage = `A force push removed commits from ${toBranchName(connection.base)} during the run`;
	if (closedTip && (contentFilter || hasDroppedCommits(await findDroppedCommits(connection, tips.base, closedTip)))) {
		const warning = `${forcePushMessage}, and its pull request was closed, so its work was discarded.`;
		return {
			status: "pushed",
			cause: "",
			diagnostics: [createDiagnostic("warning", warning)]
		};
	}
	if (contentFilter?.hasDroppedFiles && memRepoMerges.length > 0) return {
		status: "refused",
		cause: `${forcePushMessage}, and the work may describe their files.`,
		diagnostics: []
	};
	const runWithSources = {
		...preparedRun.run,
		sources: preparedRun.before.status.sources
	};
	const createFilteredChange = async (conflicts) => {
		const message = formatCommitMessage(runWithSources, acceptedRun.receipt, conflicts, acceptedRun.failure);
		const change = {
			before,
			after,
			message,
			sourceCommit
		};
		return await contentFilter?.filterChange(change) ?? change;
	};
	const change = await createFilteredChange([]);
	const repositoryMerge = {
		store: remote,
		layout,
		base: change.before,
		ours: change.after,
		theirs: branchWork.commit
	};
	const syncedDispositions = contentFilter?.hasDroppedFiles ? {} : listSyncedFiles(request, connection);
	const { trees, conflicts } = await mergeTrees([repositoryMerge, ...memRepoMerges], syncedDispositions);
	const [tree, ...memTrees] = trees;
	const { message } = conflicts.length > 0 ? await createFilteredChange(conflicts) : change;
	const diagnostics = [...createRebuildWarnings(connection, Boolean(contentFilter || branchWork.isRebuilt)), ...createConflictWarnings([...branchWork.conflicts, ...conflicts])];
	const memPush = await pushBranchMerges(memRepoMerges, memTrees, message);
	const isTreeUnchanged = (await diffTrees(remote, branchWork.commit, tree)).length === 0;
	if (memPush.status !== "pushed" || isTreeUnchanged) return {
		...memPush,
		isOnBase: !branchWork.isUnmerged,
		diagnostics
	};
	if (context.options.publish === "push" && !branchWork.isUnmerged) {
		const push = await remote.push([{
			ref: connection.base,
			commit: await commitTree(remote, tree, [tips.base], message)
		}]);
		if (push.status !== "refused") return {
			...push,
			isOnBase: true,
			diagnostics
		};
		diagnostics.push(createDiagnostic("warning", `${toBranchName(connection.base)} refused the push (${push.cause}), so the work goes to a pull request.`));
	}
	const pushResult = await pushWithFallback(connection, branchWork, await (closedTip ? commitTree(remote, tree, [closedTip], message) : commitWork(connection, tips.base, tree, [branchWork.commit], message)), preparedRun.run.id);
	return {
		...pushResult,
		diagnostics: [...diagnostics, ...pushResult.diagnostics]
	};
}
async function pushAcceptedRun(context, connection, preparedRun, acceptedRun, getPullRequest, openPullNumber) {
	const { snapshot, inScopeChanges } = acceptedRun.diff;
	const workTree = snapshot.workTrees[0];
	connection.remote.addAlternate(workTree.env?.GIT_OBJECT_DIRECTORY);
	const entries = inScopeChanges.flatMap((change) => change.location === workTree ? change.entries.to : []);
	const treeAfter = await editTree(connection.remote, workTree.tree, entries);
	const memRemotes = new Map();
	for (const directory of new Set(inScopeChanges.flatMap(({ location }) => "branch" in location ? location.directory : []))) memRemotes.set(directory, await openRemote(context, directory));
	const request = {
		context,
		preparedRun,
		acceptedRun,
		before: workTree.tree,
		after: treeAfter,
		memRemotes
	};
	for (let attemptCount = 1;; attemptCount++) {
		const attemptResult = await attemptPush(request, connection, await getPullRequest(), openPullNumber).catch(toUserError);
		const push = attemptResult instanceof UserError ? {
			status: "failed",
			cause: attemptResult.message,
			diagnostics: []
		} : attemptResult;
		const maxAttempts = {
			pushed: 0,
			refused: 0,
			raced: MAX_ATTEMPTS_AFTER_RACE,
			failed: MAX_ATTEMPTS_AFTER_FAILURE
		}[push.status];
		if (attemptCount >= maxAttempts) return push;
		context.host.log.info(`The push did not go through (${push.cause}). Trying again.`);
		await context.clock.sleep(attemptCount * (500 + Number.parseInt(preparedRun.run.id.slice(0, 4), 16) % 1e3));
	}
}
// src/publish/overlay.ts
const digestBytes = (bytes) => bytes ? computeDigest(bytes.toString("latin1").replaceAll("\r\n", "\n")) : "";
const readFile = (repositoryRoot, path) => (0, node_fs.existsSync)((0, node_path.join)(repositoryRoot, path)) ? (0, node_fs.readFileSync)((0, node_path.join)(repositoryRoot, path)) : void 0;
const digestFile = (repositoryRoot, path) => digestBytes(readFile(repositoryRoot, path));
const digestChanges = (changes) => Object.fromEntries(changes.map(({ path, after }) => [path, digestBytes(after)]));
async function listUncommittedPaths(repositoryRoot, { layout }) {
	const changedPaths = await listStatusPaths(repositoryRoot, [
		"--untracked-files=all",
		"--",
		...layout.pathspecs
	]);
	const advanceStores = await listCheckoutFiles(repositoryRoot, ["untracked-or-ignored"], [layout.advanceStores]);
	const hasDecisions = (path) => parseAdvance(path, readFile(repositoryRoot, path)).digest !== "";
	return [...changedPaths.filter(layout.isWorkPath), ...advanceStores.filter(layout.isWorkPath).filter(hasDecisions)];
}
async function planOverlay(repositoryRoot, destination, head, commit, previousOverlay) {
	const differingPaths = head === commit ? [] : (await listWorkDifferences(destination, head, commit)).map(({ path }) => path);
	const paths = [...new Set([
		...differingPaths,
		...Object.keys(previousOverlay),
		...await listUncommittedPaths(repositoryRoot, destination)
	])];
	const objectNames = paths.flatMap((path) => [`${head}:${path}`, `${commit}:${path}`]);
	const blobs = paths.length > 0 ? await readObjects(destination.remote.directory, objectNames, destination.remote.env) : [];
	const files = paths.map((path, index) => ({
		path,
		diskBytes: readFile(repositoryRoot, path),
		headBytes: blobs[2 * index]?.bytes,
		targetBytes: blobs[2 * index + 1]?.bytes
	})).filter(({ path, diskBytes, targetBytes }) => !destination.layout.canBeSource(path) || isEntityText(`${targetBytes ?? diskBytes}`));
	const isUncommitted = ({ path, diskBytes, headBytes, targetBytes }) => ![
		digestBytes(headBytes),
		digestBytes(targetBytes),
		previousOverlay[path]
	].includes(digestBytes(diskBytes));
	return {
		files: files.filter((file) => !isUncommitted(file)),
		uncommittedPaths: files.filter(isUncommitted).map(({ path }) => path)
	};
}
function writeOverlay(repositoryRoot, files) {
	for (const { path, diskBytes, targetBytes } of files) if (!targetBytes) (0, node_fs.rmSync)((0, node_path.join)(repositoryRoot, path), { force: true });
	else if (digestBytes(diskBytes) !== digestBytes(targetBytes)) writeFileAtomically((0, node_path.join)(repositoryRoot, path), targetBytes);
	const changedFiles = files.filter(({ headBytes, targetBytes }) => digestBytes(headBytes) !== digestBytes(targetBytes));
	return Object.fromEntries(changedFiles.map(({ path, targetBytes }) => [path, digestBytes(targetBytes)]));
}
// src/publish/remote-publisher.ts
const GIT_PULL_HINT = "The work is on origin, and your checkout is left as it was. Get it with: git pull";
async function listChangedMems(connection, fromCommit, commit) {
	const paths = (await listWorkDifferences(connection, fromCommit, commit)).map(({ path }) => path);
	return [...new Set(paths.flatMap((path) => connection.layout.canBeSource(path) ? [] : connection.layout.findOwner(path) ?? []))];
}
async function readClosedPull(connection, { base, pull, pullHead }) {
	if (!pull || !pullHead) return void 0;
	const mems = await listChangedMems(connection, await findForkPoint(connection, base, pullHead), pullHead);
	const runs = (await connection.remote.listMessages(base, pullHead)).flatMap(parseCommitMessage).reverse();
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
async function readRemoteRefs(connection, shouldOpenPullRequest) {
	const pull = await findCurrentPullRequest(connection).catch(toUserError);
	if (shouldOpenPullRequest || !(pull instanceof UserError)) {
		const tips = await fetchRemoteRefs(connection, throwIfError(pull));
		return tips.hasNewerBranch ? fetchRemoteRefs(connection, await findCurrentPullRequest(connection)) : tips;
	}
	const tips = await fetchRemoteRefs(connection, void 0);
	if ((tips.branch || tips.hasNewerBranch) && !(connection.pullRequestApi instanceof UserError)) throw pull;
	return tips;
}
async function updatePullRequest(connection, branchWork, hasNewRun) {
	const diagnostics = [...createRebuildWarnings(connection, branchWork.isRebuilt), ...createUnverifiedCommitWarnings(connection, branchWork)];
	if (!branchWork.isUnmerged) return { diagnostics: [...diagnostics, ...await deleteObsoleteBranches(connection, branchWork)] };
	const isBehind = branchWork.commit !== branchWork.tips.branch;
	const push = isBehind ? await pushBranch(connection, branchWork, branchWork.commit) : void 0;
	if (push && push.status !== "pushed") {
		const isOpen = branchWork.tips.pull?.state === "open";
		const diagnostic = createDiagnostic(isOpen ? "warning" : "error", `${toBranchName(getCurrentBranchRef(connection.branch, branchWork.tips.pull))} could not be brought up to date (${push.cause}). The next run tries again.`);
		return {
			pull: isOpen ? branchWork.tips.pull : void 0,
			diagnostics: push.status === "raced" ? [] : [diagnostic]
		};
	}
	diagnostics.push(...createConflictWarnings(branchWork.conflicts), ...await deleteObsoleteBranches(connection, branchWork));
	const pullRequestResult = await upsertPullRequest(connection, connection.pullRequestApi, branchWork, hasNewRun || isBehind);
	return {
		pull: pullRequestResult.pull,
		diagnostics: [...diagnostics, ...pullRequestResult.diagnostics]
	};
}
async function prepareCleanup(context, preparedRun, diff, changes) {
	const workTree = diff.snapshot.workTrees[0];
	const committedPaths = new Set(diff.commits.get(workTree.directory)?.paths);
	await unstagePaths(workTree, changes.map(({ path }) => path).filter((path) => !committedPaths.has(path)));
	if (preparedRun.writeScope.isMcpOnly || changes.length === 0) return [];
	const patchPath = await savePatch(context, changes, "published.patch");
	return [createDiagnostic("notice", `The run's work, with any edits of yours to the same mem, is also saved in ${patchPath}.`)];
}
var RemotePublisher = class {
	pullRequestApi;
	connection;
	lastBranchWork;
	unlock;
	constructor(pullRequestApi) {
		this.pullRequestApi = pullRequestApi;
	}
	async syncWithRemote(context) {
		const { options, host } = context;
		const connection = await this.connect(context);
		if (!host.isRunner) this.unlock ??= await lockWorkspace(context.root, "memstead-loop-publish", 0);
		if (this.lastBranchWork) connection.head = (await readHead(connection.repositoryRoot)).commit;
		const shouldOpenPullRequest = options.publish === "pull-request";
		const remoteBranchWork = await readBranchWork(connection, await readRemoteRefs(connection, shouldOpenPullRequest));
		const branchWork = options.dryRun ? remoteBranchWork : await closeRebuiltPullRequest(connection, remoteBranchWork);
		const { base, pull } = branchWork.tips;
		if (base !== connection.head && await connection.remote.findMergeBase(connection.head, base, [base]) !== connection.head) throw new UserError(`HEAD (${connection.head}) is not on origin's ${toBranchName(connection.base)}, so a baseline could not name it. Push it first, or check out the branch again.`);
		const job = readPublishJob(context);
		const { files, uncommittedPaths } = await planOverlay(connection.repositoryRoot, connection, connection.head, branchWork.commit, job.published?.overlay ?? {});
		if (uncommittedPaths.length > 0) throw new UserError(`publish needs the mems as they are committed, and these have changes: ${formatTruncatedList(uncommittedPaths)}. Commit and push them, or stash them. If git ignores one, use "git add --force".`);
		const staleMems = job.published?.staleMems ?? (host.isRunner ? await listChangedMems(connection, connection.head, base) : []);
		const publishState = {
			overlay: writeOverlay(connection.repositoryRoot, files),
			staleMems,
			pull
		};
		updatePublishJob(context, { published: publishState });
		this.lastBranchWork = branchWork;
		const updateResult = options.dryRun ? {
			pull: branchWork.isUnmerged ? pull : void 0,
			diagnostics: []
		} : await updatePullRequest(connection, branchWork, false);
		if (updateResult.pull && updateResult.pull !== pull) updatePublishJob(context, { published: {
			...publishState,
			pull: updateResult.pull
		} });
		const remoteWorkWithoutCommits = pull?.state === "closed" ? {
			kind: "closed",
			pull: pull.number,
			opensPull: shouldOpenPullRequest
		} : {
			kind: "none",
			opensPull: shouldOpenPullRequest
		};
		return {
			work: branchWork.isUnmerged ? {
				kind: "unmerged",
				pull: updateResult.pull?.number
			} : remoteWorkWithoutCommits,
			readClosedPull: () => readClosedPull(connection, branchWork.tips),
			pullRequestUrl: updateResult.pull?.url,
			diagnostics: updateResult.diagnostics
		};
	}
	async confirmMem(context, { workspace, sources }, { mem }, writeScope) {
		const connection = await this.connect(context);
		const lastBranchWork = this.lastBranchWork;
		if (readPublishJob(context).published?.staleMems.includes(mem.name)) return false;
		if ((await sources.openRepository(connection.repositoryRoot)).head !== connection.head) return false;
		const newerCommits = await listCommits(connection.remote, [`${connection.head}..${lastBranchWork.tips.base}`]);
		if (Object.values(mem.baselines).some((baseline) => newerCommits.includes(baseline))) return false;
		const { storage } = getMount(workspace, mem.name);
		const [configPath] = connection.layout.listCoreFiles(mem.name);
		const isOnRemote = async (path) => !path.startsWith("../") && (await readObjects(connection.remote.directory, [`${lastBranchWork.commit}:${path}`], connection.remote.env))[0];
		if (configPath && !await isOnRemote(configPath)) throw new UserError(`The mem "${mem.name}" is not on origin's ${toBranchName(connection.base)}, so its work cannot be published there. Commit and push it, or drop publish.`);
		const memRepo = storage.type === "git-branch" ? getMemRepositoryPath(context.root, storage) : void 0;
		const memRemote = memRepo && await openRemote(context, memRepo);
		const remotes = memRemote ? [connection.remote, memRemote] : [connection.remote];
		for (const remote of remotes) {
			const { status, cause } = await remote.push([{
				ref: `${connection.branch}.test`,
				commit: ""
			}], ["--dry-run"]);
			if (status === "failed") throw new UserError(`origin would refuse the work (${cause}). Set github-token, and give the job the permission "contents: write".`);
		}
		if (memRemote && await hasNewerWork(memRepo, memRemote, mem.name, writeScope)) return false;
		const currentBranchWork = await readBranchWork(connection, await fetchRemoteRefs(connection, lastBranchWork.tips.pull));
		return !(await listChangedMems(connection, lastBranchWork.commit, currentBranchWork.commit)).includes(mem.name);
	}
	async publish(context, preparedRun, acceptedRun) {
		const { diff, changed } = acceptedRun;
		const workTree = diff.snapshot.workTrees[0];
		const diagnostics = await restoreGitState(diff, workTree, false);
		const { published: publishState } = readPublishJob(context);
		const shouldOpenPullRequest = context.options.publish === "pull-request" && publishState?.pull?.state !== "open";
		const shouldPublish = preparedRun.run.paid || !shouldOpenPullRequest || preparedRun.run.operation !== "verify" && diff.inScopeChanges.some(isContentChange);
		const publishResult = changed && shouldPublish ? await this.push(context, preparedRun, acceptedRun).catch(toUserError) : { diagnostics: [] };
		if (publishResult instanceof UserError) {
			await stageIgnoredFiles(diff, workTree);
			updatePublishJob(context, { published: publishState && {
				...publishState,
				overlay: {}
			} });
			return {
				to: "checkout",
				diagnostics,
				failure: `Its work could not be published, and is still in the checkout. ${publishResult.message}`
			};
		}
		const changes = diff.inScopeChanges.filter((change) => change.location === workTree);
		const advanceStorePath = getRelativePath(workTree.directory, (0, node_path.join)(context.root, getAdvanceStorePath(preparedRun.run.binding)));
		const overlay = {
			...publishState?.overlay,
			[advanceStorePath]: digestFile(workTree.directory, advanceStorePath),
			...digestChanges(changes)
		};
		if (diff.snapshot.isShared) diagnostics.push(...await prepareCleanup(context, preparedRun, diff, changes));
		updatePublishJob(context, { published: publishState && {
			...publishState,
			overlay
		} });
		const combinedResult = {
			...publishResult,
			diagnostics: [...diagnostics, ...publishResult.diagnostics]
		};
		if (publishResult.to === "push" && !context.host.isRunner) {
			const contentChanges = diff.inScopeChanges.filter(({ file }) => file === ".memstead/changes.jsonl" || isEntityFile(file));
			return {
				...combinedResult,
				wrote: listAddedLines(contentChanges),
				diagnostics: [...combinedResult.diagnostics, createDiagnostic("notice", GIT_PULL_HINT)]
			};
		}
		if (publishResult.to !== "pull-request") return combinedResult;
		return publishState ? {
			...combinedResult,
			view: "pull-request"
		} : {
			...combinedResult,
			wrote: listAddedLines(diff.inScopeChanges)
		};
	}
	async cleanUp(context) {
		const { published: publishState } = readPublishJob(context);
		const shouldKeepOverlay = context.host.isRunner && !context.options.dryRun;
		if (publishState && Object.keys(publishState.overlay).length > 0 && !shouldKeepOverlay) {
			const connection = await this.connect(context);
			const { commit } = await readHead(connection.repositoryRoot);
			const { files } = await planOverlay(connection.repositoryRoot, connection, commit, commit, publishState.overlay);
			updatePublishJob(context, { published: {
				...publishState,
				overlay: writeOverlay(connection.repositoryRoot, files)
			} });
		}
		await this.unlock?.();
	}
	async push(context, preparedRun, acceptedRun) {
		context.host.log.startGroup("Publish the work");
		const connection = await this.connect(context);
		const committedPaths = acceptedRun.diff.snapshot.workTrees[0]?.userCommits?.paths.filter(connection.layout.isWorkPath) ?? [];
		if (committedPaths.length > 0) throw new UserError(`A commit or checkout of yours during the run changed ${formatTruncatedList(committedPaths)}, and the work builds on that. Commit and push it yourself.`);
		const previousPull = readPublishJob(context).published?.pull;
		const getPullRequest = () => findCurrentPullRequest(connection).catch(() => previousPull);
		const { status, cause, isOnBase, diagnostics } = await pushAcceptedRun(context, connection, preparedRun, acceptedRun, getPullRequest, previousPull?.state === "open" ? previousPull.number : void 0);
		if (status !== "pushed") throw new UserError(cause);
		if (isOnBase) return {
			to: "push",
			diagnostics
		};
		const pullRequestResult = await getPullRequest().then(async (pull) => readBranchWork(connection, await fetchRemoteRefs(connection, pull))).then(async (branchWork) => updatePullRequest(connection, await closeRebuiltPullRequest(connection, branchWork), true)).catch((error) => ({
			pull: void 0,
			diagnostics: [createDiagnostic("error", `The work is safe on ${toBranchName(connection.branch)}. ${toUserError(error).message}`)]
		}));
		return {
			to: "pull-request",
			pullRequestUrl: pullRequestResult.pull?.url,
			diagnostics: [...diagnostics, ...pullRequestResult.diagnostics]
		};
	}
	connect(context) {
		this.connection ??= openConnection(context, this.pullRequestApi);
		return this.connection;
	}
};
// src/schedule/backlog.ts
const countUncovered = ({ files, covered, excluded }) => files - covered - excluded;
const hasSyncWork = ({ pending, staleAnchors = 0 }) => pending + staleAnchors > 0;
const hasSyncWorkDecreased = (backlogBefore, backlogAfter) => backlogAfter.pending < backlogBefore.pending || (backlogAfter.staleAnchors ?? 0) < (backlogBefore.staleAnchors ?? 0);
const hasBacklogDecreased = (backlogBefore, backlogAfter) => hasSyncWorkDecreased(backlogBefore, backlogAfter) || countUncovered(backlogAfter) < countUncovered(backlogBefore);
// src/schedule/backoff.ts
const MAX_SKIP_LEVEL = 10;
const MAX_FAILURE_WAIT_PASSES = 32;
const createBackoffEntry = (snapshot = "") => ({
	skip_remaining: 0,
	skip_level: 0,
	snapshot
});
function applyBackoff(entry, snapshot) {
	if (entry.snapshot !== "" && entry.snapshot !== snapshot) return {
		skip: false,
		entry: createBackoffEntry(snapshot)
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
	const skipLevel = Math.min(entry.skip_level + 1, MAX_SKIP_LEVEL);
	return {
		skip: false,
		entry: {
			skip_remaining: skipLevel,
			skip_level: skipLevel,
			snapshot
		}
	};
}
const getFailureWaitPasses = (failureCount) => Math.min(2 ** (failureCount - 1), MAX_FAILURE_WAIT_PASSES);
// src/schedule/state.ts
const createEmptyState = () => ({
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
const createDraft = (state) => ({
	...state,
	backoff: { ...state.backoff },
	ranOnce: { ...state.ranOnce },
	files: { ...state.files },
	cursors: { ...state.cursors },
	pairs: { ...state.pairs }
});
function updatePairState(draft, key, changes) {
	draft.pairs[key] = {
		...draft.pairs[key],
		...changes
	};
}
function setEntry(record, key, value) {
	if (value === void 0) delete record[key];
	else record[key] = value;
}
function upsertRun(draft, run) {
	draft.runs = [...draft.runs.filter(({ id }) => id !== run.id), run].sort((a, b) => a.startedAt - b.startedAt);
}
function resetBackoff(draft, key) {
	draft.backoff[key] = createBackoffEntry(draft.backoff[key]?.snapshot);
}
// src/schedule/claims.ts
const MINUTE_MS = 6e4;
const HOUR_MS = 60 * MINUTE_MS;
const CLAIM_GRACE_MS = 10 * MINUTE_MS;
const MAX_CAUSE_LENGTH = 500;
const findActiveClaim = (state, mem) => state.runs.find((run) => run.outcome === "running" && run.mem === mem);
function createRun(id, pair, { job, now }, { timeoutMinutes, maxUsdPerRun }) {
	const { key, binding, operation, status: pairStatus } = pair;
	return {
		id,
		key,
		binding,
		operation,
		mem: pairStatus.mem.name,
		job,
		declaration: pairStatus.declaration,
		paid: pairStatus.paid,
		reservedUsd: pairStatus.paid ? maxUsdPerRun : void 0,
		startedAt: now,
		expiresAt: now + Math.ceil(timeoutMinutes * MINUTE_MS) + CLAIM_GRACE_MS,
		outcome: "running"
	};
}
function addClaim(state, run) {
	const recentRuns = state.runs.slice(-20);
	const retainedRuns = state.runs.filter((storedRun) => storedRun.outcome === "running" || storedRun.expiresAt > run.startedAt - 864e5 || recentRuns.includes(storedRun));
	return {
		...state,
		runs: [...retainedRuns, run]
	};
}
function recordFailure(draft, { key, declaration }, cause) {
	const previousFailure = draft.pairs[key]?.failure;
	const failureCount = (previousFailure?.declaration === declaration ? previousFailure.count : 0) + 1;
	updatePairState(draft, key, { failure: {
		count: failureCount,
		wait: getFailureWaitPasses(failureCount),
		declaration,
		cause: cause.slice(0, MAX_CAUSE_LENGTH)
	} });
	const backoffEntry = draft.backoff[key];
	if (backoffEntry) draft.backoff[key] = {
		...backoffEntry,
		skip_remaining: 0
	};
}
function expireClaims(draft, now) {
	for (const run of draft.runs.filter(({ outcome, expiresAt }) => outcome === "running" && expiresAt <= now)) {
		upsertRun(draft, {
			...run,
			outcome: "expired"
		});
		addRunToHistory(draft, run);
		recordFailure(draft, run, "It never reported, as when a runner is lost.");
	}
}
// src/schedule/file-queue.ts
const MAX_QUEUE_LENGTH = 1e3;
const FAILURES_UNTIL_SET_ASIDE = 3;
const EMPTY_QUEUE = {
	order: [],
	given: [],
	retries: [],
	isolated: []
};
function refreshQueue(openPaths, queue = EMPTY_QUEUE, setAsidePaths = []) {
	const openPathSet = new Set(openPaths);
	const assignedPaths = new Set(queue.given);
	const filterOpenPaths = (paths) => paths.filter((path) => openPathSet.has(path));
	const unassignedPaths = [...queue.order, ...openPaths].filter((path) => !assignedPaths.has(path));
	return {
		order: filterOpenPaths([...new Set([...unassignedPaths, ...assignedPaths])]),
		given: [],
		retries: queue.retries.map(filterOpenPaths).filter((batch) => batch.length > 0),
		isolated: queue.isolated.filter(({ path }) => openPathSet.has(path) || setAsidePaths.includes(path)),
		lastSuccess: queue.lastSuccess,
		wasMerged: queue.retries.length > 0 ? queue.wasMerged : void 0
	};
}
function listRetryBatches({ retries: retryBatches, isolated: isolatedFiles }) {
	return [...retryBatches, ...isolatedFiles.map(({ path }) => [path])];
}
function selectQueuedFiles(queue) {
	const batches = listRetryBatches(queue);
	const retryBatch = batches.find((batch) => batch.some((path) => path === queue.order[0]));
	if (retryBatch) return {
		paths: retryBatch,
		isRetry: true
	};
	const failedPaths = new Set(batches.flat());
	return {
		paths: queue.order.filter((path) => !failedPaths.has(path)),
		isRetry: false
	};
}
function classifyPendingFiles(openPaths, queue = EMPTY_QUEUE) {
	const failedPaths = new Set(listRetryBatches(queue).flat());
	if (openPaths.some((path) => !failedPaths.has(path))) return "untried";
	const batchedPaths = new Set(queue.retries.flat());
	return openPaths.some((path) => batchedPaths.has(path)) ? "batched" : void 0;
}
function markFilesAssigned(queue, assignedPaths, assignedVersion) {
	return {
		...queue,
		order: queue.order.slice(0, MAX_QUEUE_LENGTH),
		given: assignedPaths,
		givenVersion: assignedVersion
	};
}
function mergeRetryBatches(queue) {
	const failedPaths = new Set(listRetryBatches(queue).flat());
	return {
		...queue,
		retries: [queue.order.filter((path) => failedPaths.has(path))],
		wasMerged: true
	};
}
function applyRunToQueue(queue, outcome) {
	const { order, given: assignedPaths, wasMerged } = queue;
	const [firstPath] = assignedPaths;
	if (outcome === "interrupted" || firstPath === void 0) return {
		...queue,
		given: []
	};
	const omitAssignedPaths = (paths) => paths.filter((path) => !assignedPaths.includes(path));
	const retryBatches = queue.retries.map(omitAssignedPaths).filter((batch) => batch.length > 0);
	const isolatedFiles = queue.isolated.filter(({ path }) => !assignedPaths.includes(path));
	if (outcome === "finished") {
		const isRetry = listRetryBatches(queue).flat().includes(firstPath);
		const nextQueue = {
			order,
			given: assignedPaths,
			retries: retryBatches,
			isolated: isolatedFiles,
			wasMerged
		};
		return {
			...isRetry && queue.lastSuccess === "retry" && !wasMerged ? mergeRetryBatches(nextQueue) : nextQueue,
			lastSuccess: isRetry ? "retry" : "untried"
		};
	}
	if (assignedPaths.length > 1) {
		const middleIndex = Math.ceil(assignedPaths.length / 2);
		return {
			order,
			given: assignedPaths,
			retries: [
				...retryBatches,
				assignedPaths.slice(0, middleIndex),
				assignedPaths.slice(middleIndex)
			],
			isolated: queue.isolated,
			wasMerged
		};
	}
	const failureCount = (queue.isolated.find(({ path }) => path === firstPath)?.failureCount ?? 0) + 1;
	const file = {
		path: firstPath,
		failureCount,
		setAsideVersion: failureCount >= FAILURES_UNTIL_SET_ASIDE && queue.lastSuccess !== void 0 ? queue.givenVersion : void 0
	};
	return {
		order,
		given: assignedPaths,
		retries: retryBatches,
		isolated: [...isolatedFiles, file],
		wasMerged
	};
}
function hasSuspectFile(streakLength, { given: assignedPaths, isolated } = EMPTY_QUEUE) {
	const failureCount = isolated.find(({ path }) => path === assignedPaths[0])?.failureCount ?? 0;
	return failureCount >= FAILURES_UNTIL_SET_ASIDE && failureCount > streakLength;
}
function countSetAsideFiles({ isolated: isolatedFiles }) {
	return isolatedFiles.filter(({ setAsideVersion }) => setAsideVersion !== void 0).length;
}
function releaseSetAsideFiles(queue) {
	return {
		...queue,
		isolated: queue.isolated.map((file) => ({
			...file,
			setAsideVersion: void 0
		}))
	};
}
// src/schedule/pair.ts
const getPairKey = (binding, operation) => `${binding}#${operation}`;
const getPairBinding = (key) => key.slice(0, key.lastIndexOf("#"));
const skipPair = (pair, skipReason) => ({
	...pair,
	status: void 0,
	skipReason
});
// src/schedule/holds.ts
function getContentDigest(state, mem) {
	for (const key of mem.verifyPairs) {
		const measurement = state.pairs[key]?.measured;
		if (measurement?.rewrites.includes(mem.content)) return measurement.content;
	}
	return mem.content;
}
const formatFingerprint = (contentDigest, mem) => `${contentDigest} ${mem.bookkeeping}`;
function listFingerprints(state, mem) {
	const contentDigest = getContentDigest(state, mem);
	return [contentDigest, ...mem.verifyPairs.map((key) => state.pairs[key]?.measured).flatMap((measurement) => measurement?.content === contentDigest ? measurement.rewrites : [])].map((digest) => formatFingerprint(digest, mem));
}
const isWorkMissing = (hold, mem) => hold.found.includes(formatFingerprint(mem.content, mem)) || hold.wrote.length > 0 && !mem.showsWorkOf.includes(hold.job);
const findBlockingHold = (state, mem, job) => state.holds.findLast((hold) => hold.mem === mem.name && hold.job !== job && isWorkMissing(hold, mem));
const markHoldLanded = (hold) => ({
	...hold,
	status: "landed",
	wrote: [],
	before: {}
});
function addHold(draft, run, memBefore, addedLines, expiresAt) {
	const memHolds = draft.holds.filter(({ mem }) => mem === run.mem);
	const jobHold = memHolds.find(({ job }) => job === run.job);
	const earlierHolds = memHolds.filter((hold) => hold !== jobHold).slice(-2);
	const hold = {
		mem: run.mem,
		job: run.job,
		status: "pending",
		found: jobHold?.found ?? listFingerprints(draft, memBefore),
		wrote: addedLines,
		expiresAt,
		before: {
			[run.key]: draft.pairs[run.key] ?? {},
			...jobHold?.before
		}
	};
	draft.holds = [
		...draft.holds.filter((otherHold) => !memHolds.includes(otherHold)),
		...earlierHolds.map(markHoldLanded),
		hold
	];
}
const abandonHolds = (state, job, mems) => ({
	...createDraft(state),
	holds: state.holds.map((hold) => hold.job === job && hold.status === "pending" && mems.includes(hold.mem) ? {
		...hold,
		status: "abandoned"
	} : hold)
});
function revertPairStates(draft, hold) {
	for (const [key, pairState] of Object.entries(hold.before)) {
		draft.pairs[key] = pairState;
		resetBackoff(draft, key);
		if (key.endsWith("#build")) delete draft.ranOnce[getPairBinding(key)];
		const runs = draft.runs.filter((run) => run.job === hold.job && run.key === key);
		if (hold.status !== "abandoned" || !runs[0]) continue;
		for (const run of runs) upsertRun(draft, {
			...run,
			outcome: "job-failed"
		});
		recordFailure(draft, runs[0], "Its job ended badly, and its work never landed.");
	}
}
function reconcileHolds(draft, mems, { job, now }) {
	const retainedHolds = [];
	for (const hold of draft.holds) {
		const mem = mems.get(hold.mem);
		const isOverdue = hold.expiresAt <= now;
		if (!mem || hold.job === job) retainedHolds.push(hold);
		else if (!isWorkMissing(hold, mem)) retainedHolds.push(...isOverdue ? [] : [markHoldLanded(hold)]);
		else if (!isOverdue && hold.status !== "abandoned") retainedHolds.push(hold);
		else if (hold.status === "abandoned" || hold.expiresAt > 0) revertPairStates(draft, hold);
	}
	draft.holds = retainedHolds;
}
// src/schedule/rest.ts
const FAILURES_UNTIL_STUCK = 2;
const STALLS_UNTIL_STUCK = 3;
const getInputDigests = (state, { sources, mem, findings, declaration }) => ({
	sources,
	content: getContentDigest(state, mem),
	findings: findings.digest,
	declaration
});
function hasNewInputs(state, key, operation, pairStatus) {
	const lastInputs = state.pairs[key]?.fruitless;
	if (!lastInputs) return pairStatus.baseline === "moved" && !pairStatus.syncLoops;
	const currentInputs = getInputDigests(state, pairStatus);
	if (lastInputs.declaration !== currentInputs.declaration) return true;
	if (operation === "build") return lastInputs.sources !== currentInputs.sources && !(pairStatus.syncLoops && pairStatus.baseline !== "missing");
	return lastInputs.sources !== currentInputs.sources || lastInputs.content !== currentInputs.content || lastInputs.findings !== currentInputs.findings;
}
function isResting(state, { key, operation, status: pairStatus }, restAfter = 1e400) {
	if (operation === "verify" || pairStatus.oneShot || pairStatus.unserved > 0 || pairStatus.pendingTurn === "untried") return false;
	const noProgressCount = state.pairs[key]?.fruitless?.count ?? 0;
	if (pairStatus.pendingTurn === "batched" && noProgressCount < STALLS_UNTIL_STUCK) return false;
	const hasChanges = pairStatus.baseline === "moved" && !pairStatus.syncLoops;
	return noProgressCount >= (operation === "build" && pairStatus.listable && !hasChanges ? restAfter : Math.max(restAfter, 1)) && !hasNewInputs(state, key, operation, pairStatus);
}
function findStreak(state, kind, key, declaration) {
	const streak = state.pairs[key]?.[kind];
	return streak?.declaration === declaration ? streak : void 0;
}
function getStuckStatus(state, { key, operation, status: pairStatus }) {
	const { count: failureCount = 0, cause } = findStreak(state, "failure", key, pairStatus.declaration) ?? {};
	if (failureCount >= FAILURES_UNTIL_STUCK) return {
		kind: "failing",
		runs: failureCount,
		cause
	};
	const stallCount = findStreak(state, "stalled", key, pairStatus.declaration)?.count ?? 0;
	if (stallCount >= STALLS_UNTIL_STUCK) return {
		kind: operation === "sync" ? "stalled" : "declining",
		runs: stallCount
	};
}
// src/schedule/results.ts
function getRunOutcome({ run, failure, progress }) {
	if (failure !== void 0) return "failed";
	if (run.operation === "verify") return "verified";
	return progress ? "progress" : "no-progress";
}
const hasReducedBacklog = ({ openWork: backlogs }) => backlogs !== void 0 && hasBacklogDecreased(backlogs.before, backlogs.after);
function isProductiveResult(runResult) {
	const { run, failure, progress, before: statusBefore, after: statusAfter } = runResult;
	if (run.operation === "verify") return failure === void 0;
	if (hasReducedBacklog(runResult)) return true;
	const hasSetBaseline = statusBefore.baseline === "missing" && statusAfter.baseline !== "missing";
	return failure === void 0 && progress && (run.operation === "build" || hasSetBaseline);
}
function hasStalled({ run, openWork: backlogs, hadUncovered, progress }) {
	if (run.operation === "build") return hadUncovered === true && !progress;
	return backlogs !== void 0 && hasSyncWork(backlogs.after) && !hasSyncWorkDecreased(backlogs.before, backlogs.after);
}
function recordMeasurement(draft, { run, before: statusBefore, after: statusAfter, bindingHash }) {
	const contentDigest = getContentDigest(draft, statusBefore.mem);
	const previousMeasurement = draft.pairs[run.key]?.measured;
	const rewriteDigests = new Set([...previousMeasurement?.content === contentDigest ? previousMeasurement.rewrites : [], statusAfter.mem.content]);
	rewriteDigests.delete(contentDigest);
	updatePairState(draft, run.key, { measured: {
		sources: statusBefore.sources,
		content: contentDigest,
		declaration: statusBefore.declaration,
		rewrites: [...rewriteDigests].slice(-4),
		afterSync: draft.pairs[getPairKey(run.binding, "sync")]?.changedMemIn,
		bindingHash
	} });
}
function updateStreaks(draft, runResult) {
	const { run, before: statusBefore, after: statusAfter } = runResult;
	const { key, operation, declaration } = run;
	const previousNoProgressCount = hasNewInputs(draft, key, operation, statusBefore) ? 0 : draft.pairs[key]?.fruitless?.count ?? 0;
	const stallCount = (findStreak(draft, "stalled", key, declaration)?.count ?? 0) + 1;
	const noProgressStreak = draft.pairs[key]?.fruitless;
	const countOnProgress = operation === "build" && !run.paid && noProgressStreak?.declaration === declaration ? noProgressStreak.count : 0;
	updatePairState(draft, key, {
		fruitless: {
			count: isProductiveResult(runResult) ? countOnProgress : previousNoProgressCount + 1,
			...getInputDigests(draft, statusAfter)
		},
		stalled: hasStalled(runResult) ? {
			count: stallCount,
			declaration
		} : void 0
	});
}
function getQueueOutcome(runResult) {
	const { run, failure, stoppedBy, isInterrupted, before: statusBefore } = runResult;
	if (isProductiveResult(runResult)) return "finished";
	if (isInterrupted || stoppedBy === "provider" || !run.paid) return "interrupted";
	const shouldReduceBacklog = run.operation === "sync" || statusBefore.baseline === "moved" && !statusBefore.syncLoops;
	return failure !== void 0 || shouldReduceBacklog ? "failed" : "finished";
}
function revertBackoffIncrement(draft, key) {
	const backoffEntry = draft.backoff[key];
	if (backoffEntry?.skip_remaining) draft.backoff[key] = {
		...backoffEntry,
		skip_remaining: 0,
		skip_level: Math.max(backoffEntry.skip_level - 1, 0)
	};
}
function applyResult(state, runResult) {
	const { before: statusBefore, after: statusAfter, failure, hold, stoppedBy } = runResult;
	const run = stoppedBy === "provider" && runResult.run.usage?.usd === 0 ? {
		...runResult.run,
		paid: false
	} : runResult.run;
	const claim = state.runs.find(({ id }) => id === run.id);
	const recordedOutcome = claim?.outcome ?? "running";
	if (recordedOutcome !== "running" && recordedOutcome !== "expired") return state;
	const draft = createDraft(state);
	upsertRun(draft, {
		...run,
		outcome: getRunOutcome(runResult)
	});
	const { staleAnchors: _, ...health } = runResult.openWork?.after ?? {};
	addRunToHistory(draft, run, runResult.openWork && health, recordedOutcome === "expired" ? claim : void 0);
	Object.assign(draft.files, runResult.files);
	if (hold) addHold(draft, run, statusBefore.mem, hold.wrote, hold.until);
	const isUnpaidRun = run.operation !== "verify" && !runResult.run.paid;
	updatePairState(draft, run.key, {
		...runResult.memory,
		ranFree: isUnpaidRun || void 0
	});
	if (run.operation === "sync" && statusBefore.mem.content !== statusAfter.mem.content) updatePairState(draft, run.key, { changedMemIn: run.id });
	const isProductiveRun = isProductiveResult(runResult);
	const hasFailed = failure !== void 0 && !isProductiveRun;
	const queue = runResult.queue && applyRunToQueue(runResult.queue, getQueueOutcome(runResult));
	if (queue) updatePairState(draft, run.key, { queue });
	if (hasFailed) {
		const hasSetFileAside = queue && runResult.queue && countSetAsideFiles(queue) > countSetAsideFiles(runResult.queue);
		if (stoppedBy === "provider") revertBackoffIncrement(draft, run.key);
		else if (hasSetFileAside) {
			updatePairState(draft, run.key, { failure: void 0 });
			resetBackoff(draft, run.key);
		} else if (recordedOutcome !== "expired") recordFailure(draft, run, failure);
		return draft;
	}
	updatePairState(draft, run.key, { failure: void 0 });
	if (statusBefore.oneShot && failure === void 0 && !stoppedBy) draft.ranOnce[run.binding] = true;
	if (run.operation === "verify") recordMeasurement(draft, runResult);
	else updateStreaks(draft, runResult);
	if (isProductiveRun) resetBackoff(draft, run.key);
	else updatePairState(draft, run.key, { content: getContentDigest(draft, statusAfter.mem) });
	return draft;
}
// src/schedule/due.ts
const isForced = ({ key }, { force, alreadyRan }) => force && !alreadyRan?.includes(key);
function getIneligibleReason(pair, policy) {
	const { filter, bindings } = policy;
	const isBindingSelected = bindings.includes(pair.binding);
	if (filter !== "any" && filter !== pair.operation || bindings.length > 0 && !isBindingSelected) return { kind: "filtered" };
	if (pair.trigger !== "loop" && !(isBindingSelected && isForced(pair, policy))) return {
		kind: "not-looping",
		trigger: pair.trigger
	};
}
function isAwaitingVerify(state, binding) {
	const syncRunId = state.pairs[getPairKey(binding, "sync")]?.changedMemIn;
	return syncRunId !== void 0 && syncRunId !== state.pairs[getPairKey(binding, "verify")]?.measured?.afterSync;
}
function findDueCause(state, { key, binding, operation, status: pairStatus }) {
	if (operation === "build") {
		if (pairStatus.oneShot) return "one-shot";
		return pairStatus.baseline === "moved" && state.pairs[key]?.sources !== pairStatus.sources ? "source-moved" : "discovery";
	}
	if (operation === "sync") {
		if (pairStatus.baseline === "moved") return "source-moved";
		if (pairStatus.findings.count === 0) return { kind: pairStatus.baseline === "missing" ? "no-baseline" : "up-to-date" };
		return pairStatus.verifyLoops && isAwaitingVerify(state, binding) ? { kind: "awaiting-verify" } : "findings";
	}
	const measurement = state.pairs[key]?.measured;
	return (measurement ? measurement.sources === pairStatus.sources && measurement.content === getContentDigest(state, pairStatus.mem) && measurement.declaration === pairStatus.declaration : pairStatus.baseline === "current" && (pairStatus.paid || pairStatus.cannotStart !== void 0)) && !pairStatus.hasUnmeasuredFiles && !isAwaitingVerify(state, binding) ? { kind: "up-to-date" } : "unmeasured";
}
function getDueStatus(state, pair, policy, job, capReason) {
	const { status: pairStatus } = pair;
	const isPairForced = isForced(pair, policy);
	if (pairStatus.oneShot && (pairStatus.markedDone || state.ranOnce[pair.binding]) && !isPairForced) return { kind: "one-shot-done" };
	const claim = findActiveClaim(state, pairStatus.mem.name);
	if (claim) return {
		kind: "claimed",
		until: claim.expiresAt
	};
	const hold = isPairForced || policy.holdsOff ? void 0 : findBlockingHold(state, pairStatus.mem, job);
	if (hold) return {
		kind: "held",
		until: hold.expiresAt
	};
	if (pairStatus.isWaitingForFiles) return { kind: "waiting-for-files" };
	const causeOrReason = isPairForced ? "forced" : findDueCause(state, pair);
	if (typeof causeOrReason !== "string") return causeOrReason;
	if (pairStatus.cannotStart) return {
		kind: "blocked",
		problem: pairStatus.cannotStart
	};
	if (!isPairForced && isResting(state, pair, policy.restAfter)) return { kind: "resting" };
	return capReason && pairStatus.paid ? capReason : causeOrReason;
}
// src/schedule/selection.ts
const isReady = (pair) => pair.status !== void 0;
function checkWait(draft, pair, cause) {
	const { key, status: pairStatus } = pair;
	if (cause === "forced") return { reason: {
		kind: "queued",
		cause
	} };
	const failure = findStreak(draft, "failure", key, pairStatus.declaration);
	const { queue } = draft.pairs[key] ?? {};
	const shouldEndWait = failure && pairStatus.hasUntriedChanges && hasSuspectFile(failure.count, queue);
	if (failure?.wait === 0 || shouldEndWait) return { reason: {
		kind: "queued",
		cause: "retry"
	} };
	if (failure) {
		const countPass = () => updatePairState(draft, key, { failure: {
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
	const contentDigest = getContentDigest(draft, pairStatus.mem);
	const snapshotToken = pairStatus.mem.token || contentDigest;
	const storedEntry = draft.backoff[key] ?? createBackoffEntry();
	const previousSnapshot = storedEntry.snapshot && (draft.pairs[key]?.content ?? (storedEntry.snapshot === snapshotToken ? contentDigest : storedEntry.snapshot));
	const { skip: shouldSkip, entry } = applyBackoff(pairStatus.oneShot || pair.operation === "build" && cause === "source-moved" ? createBackoffEntry() : {
		...storedEntry,
		snapshot: previousSnapshot
	}, contentDigest);
	return {
		reason: shouldSkip ? {
			kind: "backing-off",
			passes: storedEntry.skip_remaining
		} : {
			kind: "queued",
			cause
		},
		countPass() {
			draft.backoff[key] = {
				...entry,
				snapshot: snapshotToken
			};
			updatePairState(draft, key, { content: contentDigest });
		}
	};
}
function orderPairs(pairs, lastPairKey, state) {
	const sortedPairs = pairs.toSorted((a, b) => compareText(a.key, b.key));
	const startIndex = sortedPairs.findIndex(({ key }) => key === lastPairKey) + 1;
	const rotatedPairs = [...sortedPairs.slice(startIndex), ...sortedPairs.slice(0, startIndex)];
	const getLastRunTime = ({ key }) => state.pairs[key]?.ranAt ?? 0;
	const queuesByMem = new Map(state.interrupted.map((mem) => {
		return [mem, rotatedPairs.filter(({ status: pairStatus }) => pairStatus?.mem.name === mem).sort((a, b) => getLastRunTime(a) - getLastRunTime(b))];
	}));
	return rotatedPairs.map((pair) => (pair.status && queuesByMem.get(pair.status.mem.name)?.shift()) ?? pair);
}
function selectNextDueOperation(pairs, state, policy, passContext) {
	const draft = createDraft(state);
	expireClaims(draft, passContext.now);
	reconcileHolds(draft, new Map(pairs.filter(isReady).map(({ status: pairStatus }) => [pairStatus.mem.name, pairStatus.mem])), passContext);
	const capReason = getDailyCapReason(draft, passContext.now, policy);
	const cursorName = [policy.filter, ...policy.bindings].join(" ");
	const lastPairKey = cursorName === "any" ? draft.cursor.last : draft.cursors[cursorName];
	const reasons = new Map();
	const interruptedMems = new Set(draft.interrupted);
	let selectedPair;
	for (const pair of orderPairs(pairs, lastPairKey, draft)) {
		const ineligibleReason = getIneligibleReason(pair, policy);
		if (ineligibleReason) {
			reasons.set(pair.key, ineligibleReason);
			continue;
		}
		if (!isReady(pair)) {
			reasons.set(pair.key, pair.skipReason);
			continue;
		}
		const causeOrReason = getDueStatus(draft, pair, policy, passContext.job, capReason);
		const { reason, countPass } = typeof causeOrReason === "string" ? checkWait(draft, pair, causeOrReason) : { reason: causeOrReason };
		reasons.set(pair.key, reason);
		if (reason.kind === "up-to-date" && draft.pairs[pair.key]?.stalled) updatePairState(draft, pair.key, { stalled: void 0 });
		if (reason.kind === "resting" && !draft.pairs[pair.key]?.fruitless) updatePairState(draft, pair.key, { fruitless: {
			count: 0,
			...getInputDigests(draft, pair.status)
		} });
		if (selectedPair) continue;
		countPass?.();
		if ([
			"claimed",
			"held",
			"daily-cap"
		].includes(reason.kind)) interruptedMems.add(pair.status.mem.name);
		if (reason.kind === "queued") {
			selectedPair = pair;
			reasons.set(pair.key, {
				...reason,
				kind: "selected"
			});
		}
	}
	if (selectedPair) {
		if (cursorName === "any") draft.cursor = { last: selectedPair.key };
		else draft.cursors[cursorName] = selectedPair.key;
		updatePairState(draft, selectedPair.key, {
			ranAt: passContext.now,
			sources: selectedPair.status.sources
		});
		if (!capReason) interruptedMems.delete(selectedPair.status.mem.name);
		draft.interrupted = [...interruptedMems];
	}
	return {
		selected: selectedPair,
		reasons,
		state: draft
	};
}
// src/schedule/views.ts
const getActiveView = (state) => state.otherView?.name === "base" ? "pull-request" : "base";
function extractView(state) {
	const findings = Object.entries(state.files).flatMap(([binding, files]) => {
		const bytes = files[getFindingsPath(binding)];
		return bytes ? [[binding, Buffer.from(bytes).toString()]] : [];
	});
	const { pairs, backoff, ranOnce } = state;
	return {
		name: getActiveView(state),
		pairs,
		backoff,
		ranOnce,
		findings: Object.fromEntries(findings)
	};
}
function switchView(state, viewName) {
	if (getActiveView(state) === viewName) return state;
	const { name: _, findings, ...viewRecords } = state.otherView ?? extractView(state);
	const files = Object.keys({
		...state.files,
		...findings
	}).map((binding) => {
		const { [getFindingsPath(binding)]: _, ...otherFiles } = state.files[binding] ?? {};
		const findingsJson = findings[binding];
		return [binding, findingsJson === void 0 ? otherFiles : {
			...otherFiles,
			[getFindingsPath(binding)]: Buffer.from(findingsJson)
		}];
	});
	return {
		...state,
		...viewRecords,
		files: Object.fromEntries(files),
		otherView: extractView(state)
	};
}
function selectView(state, remoteWork) {
	if (!remoteWork) return switchView(state, "base");
	if (remoteWork.kind === "unmerged") return switchView(state, "pull-request");
	if (!state.otherView) return state;
	return {
		...switchView(state, remoteWork.kind === "closed" ? "base" : "pull-request"),
		otherView: void 0
	};
}
function recordRejection(state, pairs, closedPull, now) {
	const draft = createDraft({
		...state,
		closedPull
	});
	for (const { key, binding, operation, status: pairStatus } of pairs.filter(isReady)) {
		const { rejected: rejection } = state.pairs[key] ?? {};
		const { sources, declaration } = closedPull.inputs[binding] ?? pairStatus;
		if (operation === "verify" || !closedPull.mems.includes(pairStatus.mem.name) || rejection?.pull === closedPull.number) continue;
		updatePairState(draft, key, { rejected: {
			pull: closedPull.number,
			at: now,
			sources,
			declaration
		} });
	}
	return draft;
}
function skipRejectedPair(pair, state, remoteWork, { force }) {
	const { rejected: rejection, ranAt = 0 } = state.pairs[pair.key] ?? {};
	const isReopened = remoteWork?.kind === "unmerged" && remoteWork.pull === rejection?.pull;
	if (!rejection || !isReady(pair) || force || isReopened || ranAt >= rejection.at) return pair;
	const { declaration, sources, baseline, findings } = pair.status;
	const isDue = baseline === "moved" || findings.count > 0;
	return declaration === rejection.declaration && (pair.operation === "build" || isDue && sources === rejection.sources) ? skipPair(pair, {
		kind: "rejected",
		pull: rejection.pull
	}) : pair;
}
function deferFreeRun(pair, state, remoteWork) {
	const { status: pairStatus } = pair;
	if (!pairStatus?.onlyMovesBaseline || remoteWork?.kind === "unmerged" || !remoteWork?.opensPull) return pair;
	if (pair.operation === "sync") return skipPair(pair, { kind: "up-to-date" });
	const { sources = pairStatus.sources } = state.pairs[pair.key]?.fruitless ?? {};
	return {
		...pair,
		status: {
			...pairStatus,
			sources,
			baseline: "current",
			paid: true,
			onlyMovesBaseline: false
		}
	};
}
// src/loop/job.ts
const LATEST_JOB_FILE = "job-latest";
const readJob = (step) => readJobFile(step, getBranchFileName(step, "job")) ?? {
	id: (0, node_crypto.randomUUID)(),
	branch: step.branch,
	changedMems: [],
	paths: [],
	held: {},
	sourceCommits: {}
};
function readLatestJob(step) {
	const latestJob = readJobFile(step, LATEST_JOB_FILE);
	return latestJob && readJob({
		...step,
		branch: latestJob.branch
	});
}
function updateJob(step, changes) {
	const job = {
		...readJob(step),
		...changes
	};
	writeJobFile(step, getBranchFileName(step, "job"), job);
	writeJobFile(step, LATEST_JOB_FILE, { branch: step.branch });
	step.host.requestPostStep?.(step, Boolean(job.started ?? job.unsaved ?? Object.keys(job.held).length));
	return job;
}
function saveStartedRun(step, { kind, reasons, preparedRun }, snapshot) {
	const options = {
		...step.options,
		scripts: {},
		token: void 0
	};
	updateJob(step, { started: {
		pass: {
			kind,
			reasons,
			preparedRun
		},
		snapshot,
		options,
		hadToken: Boolean(step.options.token)
	} });
}
// src/loop/context.ts
function createLoopContext(step) {
	const { scripts, agent: agentSpecifier } = step.options;
	const defaultAgent = agentSpecifier ? createPresetAgent(agentSpecifier) : void 0;
	const agents = Object.fromEntries(OPERATION_KINDS.map((operation) => [operation, scripts[operation] ? createShellAgent(scripts[operation]) : operation === "verify" ? void 0 : defaultAgent]));
	const publisher = step.options.publish === "none" ? checkoutPublisher : new RemotePublisher();
	return {
		...step,
		store: step.host.openStore(step, step.clock),
		agents,
		publisher
	};
}
function createPresetAgent(agentSpecifier) {
	let runAgent;
	return {
		async prepare(step) {
			runAgent ??= await (await Promise.resolve().then(() => require("./preset.js"))).createPresetRunner(step, agentSpecifier);
		},
		run: (...args) => runAgent(...args)
	};
}
function listAgentOperations({ agents }) {
	return OPERATION_KINDS.filter((operation) => agents[operation]);
}
async function updateStateWithResult(context, runResult) {
	context.host.log.startGroup("Save the result");
	const { state } = await context.store.update((state) => ({
		state: applyResult(switchView(state, runResult.run.view ?? "base"), runResult),
		purpose: "result"
	}));
	updateJob(context, { unsaved: void 0 });
	return state;
}
// src/report/report.ts
const createEmptyLoopReport = () => ({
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
const createEmptyCheckReport = () => ({
	kind: "check",
	result: "failed",
	notes: [],
	checked: [],
	untouched: 0,
	findings: []
});
const deduplicateDiagnostics = (diagnostics) => [...new Map(diagnostics.map((diagnostic) => [diagnostic.message, diagnostic])).values()];
// src/util/clock.ts
const systemClock = {
	now: Date.now,
	sleep: node_timers_promises.setTimeout
};
// src/gate/result.ts
var RejectedDiffError = class extends UserError {
	constructor(cause) {
		super(`The gate refused its work. ${cause}`);
	}
};
var UncheckedDiffError = class extends OutageError {
	constructor({ message }) {
		super(`Its work could not be checked, so it is not kept. ${message}`);
	}
};
function toGateError(error) {
	const userError = toUserError(error);
	return userError instanceof OutageError ? new UncheckedDiffError(userError) : new RejectedDiffError(userError.cause);
}
// node_modules/@actions/io/lib/io-util.js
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
const { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs.promises;
const IS_WINDOWS = process.platform === "win32";
fs.constants.O_RDONLY;
function isRooted(p) {
	p = normalizeSeparators(p);
	if (!p) throw new Error("isRooted() parameter \"p\" cannot be empty");
	if (IS_WINDOWS) return p.startsWith("\\") || /^[A-Z]:/i.test(p);
	return p.startsWith("/");
}
function tryGetExecutablePath(filePath, extensions) {
	return __awaiter$1(this, void 0, void 0, function* () {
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
var __awaiter = (0, function(thisArg, _arguments, P, generator) {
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
function which(tool, check) {
	return __awaiter(this, void 0, void 0, function* () {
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
	return __awaiter(this, void 0, void 0, function* () {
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
// src/memstead/schema-workspace.ts
const SCHEMA_DIRECTORIES = [".memstead/schemas", "mem-repo"];
function createSchemaWorkspace(root, schema) {
	const directory = createTemporaryDirectory();
	const mount = {
		mem: "empty",
		schema,
		storage: {
			type: "folder",
			path: "empty"
		},
		capability: "write",
		lifecycle: "eager",
		cross_linkable: false
	};
	mirrorFiles(directory, {}, {
		[WORKSPACE_FILE]: Buffer.from("format = \"memstead-git-branch-2\"\n[persistence_adapter]\nname = \"file-two-layer\"\n"),
		[MOUNTS_FILE]: encodeJson({
			format: "memstead-mounts-3",
			mounts: [mount]
		}),
		[`empty/${CONFIG_FILE}`]: encodeJson({
			format: 1,
			version: "0.1.0",
			schema
		})
	});
	for (const path of SCHEMA_DIRECTORIES.filter((schemaDirectory) => (0, node_fs.existsSync)((0, node_path.join)(root, schemaDirectory)))) (0, node_fs.symlinkSync)((0, node_path.join)(root, path), (0, node_path.join)(directory, path), "junction");
	return directory;
}
// src/memstead/engine.ts
const TESTED_ENGINE_VERSION = "0.25.0";
const ENGINE_MISSING_MESSAGE = `The engine (memstead) is not on PATH. Set memstead-version, for example to ${TESTED_ENGINE_VERSION}.`;
const engineErrorSchema = object({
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
function createOutputCollector() {
	const chunks = [];
	return {
		stream: new node_stream.Writable({ write(chunk, _, callback) {
			chunks.push(chunk);
			callback();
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
		const version = /\d+\.\d+\.\d+/.exec((await this.runCommand(["--version"])).stdout.toString())?.[0] ?? "";
		const parseMinorVersion = (versionText) => versionText.split(".", 2).reduce((sum, part) => sum * 1e3 + Number(part), 0);
		if (parseMinorVersion(version) <= parseMinorVersion("0.25.0")) return [];
		return [createDiagnostic("warning", `The engine is ${version}, newer than ${TESTED_ENGINE_VERSION}, which this release was tested with. Formats that we do not know are refused. Update memstead-loop, or set memstead-version to ${TESTED_ENGINE_VERSION}.`)];
	}
	async readBrief(bindingId, operation) {
		const flags = operation === "build" ? [] : [`--${operation}`];
		return (await this.runJsonCommand([
			"projection",
			"brief",
			...flags,
			"--",
			bindingId
		], briefSchema)).brief;
	}
	async verify(bindingId) {
		await this.runJsonCommand([
			"projection",
			"verify",
			"--",
			bindingId
		], verifySchema, installCancelHandlers());
	}
	async quickstart(mem) {
		const { MEMSTEAD_WORKSPACE: _, ...env } = this.env;
		const args = [
			"quickstart",
			"--repo=.",
			`--name=${mem}`,
			"--agent=codex"
		];
		const { seed_entity } = await new Engine(this.root, env, this.timeoutMinutes).runJsonCommand(args, quickstartSchema);
		await this.runJsonCommand([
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
		await this.runJsonCommand([
			"projection",
			"init",
			...flags
		], unknown());
	}
	async setBaseline(mem, key, token) {
		await this.runJsonCommand([
			"mem",
			"set-sync-state",
			"--",
			mem,
			key,
			token
		], unknown());
	}
	async describeTypes(mem) {
		const typeList = await this.runJsonCommand(["type", `--mem=${mem}`], extend(typeSchema, { schema: string() }));
		const workspaceFlag = `--workspace=${createSchemaWorkspace(this.root, typeList.schema)}`;
		const typeNames = typeList.markdown.match(/(?<=^- \*\*).+?(?=\*\*)/gm) ?? [];
		return Promise.all(typeNames.map(async (name) => ({
			name,
			...await this.runJsonCommand([
				workspaceFlag,
				"type",
				"--",
				name
			], typeSchema)
		})));
	}
	async readAnchorStates(mem) {
		return (await this.runJsonCommand(["anchors", `--mem=${mem}`], anchorsSchema)).anchors;
	}
	verifyAnchors(mem) {
		return this.runJsonCommand(["verify-anchors", `--mem=${mem}`], verifyAnchorsSchema);
	}
	async listEntities(mem) {
		const { hits } = await this.runJsonCommand([
			"list",
			`--mem=${mem}`,
			`--limit=${2 ** 31}`
		], listSchema);
		return hits.filter(({ stub }) => !stub);
	}
	async listLoadErrors() {
		return (await this.runJsonCommand(["health"], healthSchema)).load_errors;
	}
	async runJsonCommand(args, schema, cancelSignal) {
		const command = ["memstead", ...args.filter((argument) => !argument.startsWith("--"))].join(" ");
		const { failure, stdout, stderr } = await this.runCommand([
			"--json",
			"--quiet",
			...args
		], cancelSignal);
		if (failure) {
			const engineError = catchUserError(() => parseJson("", stdout, engineErrorSchema));
			if (engineError instanceof UserError) throw new OutageError(`${command} ${failure}. ${stderr.toString().slice(-500)}`.trim());
			if (isResourceFailure(engineError.message)) throw new OutageError(`${command} failed: ${engineError.message}`);
			throw new UserError(`${command} refused (${engineError.code}): ${engineError.message}`);
		}
		const response = catchUserError(() => parseJson("", stdout, schema));
		if (!(response instanceof UserError)) return response;
		throw new UserError(`${command} did not print the JSON that we expect; it began: ${stdout.toString("utf8", 0, 120).trim()}. Set memstead-version to ${TESTED_ENGINE_VERSION}, or update memstead-loop for a newer engine.`);
	}
	async runCommand(args, cancelSignal) {
		const stdout = createOutputCollector();
		const stderr = createOutputCollector();
		const { root: cwd, env, timeoutMinutes } = this;
		logCommand("memstead", args, cwd);
		return {
			failure: await runProcessTree("memstead", args, {
				cwd,
				env,
				timeoutMinutes,
				cancel: cancelSignal,
				stdout: stdout.stream,
				stderr: stderr.stream
			}),
			stdout: stdout.bytes(),
			stderr: stderr.bytes()
		};
	}
};
// src/memstead/tool-cache.ts
function findCachedPackage(packageName, version) {
	const directory = (0, node_path.join)(process.env.RUNNER_TOOL_CACHE ?? "", packageName, version, process.arch);
	return (0, node_fs.existsSync)(`${directory}.complete`) ? directory : void 0;
}
async function ensurePackage(packageName, version, mirror) {
	const cachedDirectory = findCachedPackage(packageName, version);
	if (cachedDirectory) return cachedDirectory;
	const args = mirror ? [
		packageName,
		version,
		mirror
	] : [packageName, version];
	const child = (0, node_child_process.fork)(getBundlePath("install"), args, { stdio: [
		"ignore",
		"ignore",
		"ignore",
		"ipc"
	] });
	let errorMessage;
	child.on("message", (message) => {
		errorMessage = String(message);
	});
	const [exitCode, signal] = await (0, node_events.once)(child, "close");
	if (errorMessage) throw new UserError(errorMessage);
	const directory = findCachedPackage(packageName, version);
	if (!directory) throw new OutageError(`The installation of ${packageName} ended with ${signal ?? exitCode}.`, "Run again.");
	return directory;
}
// src/runtime/environment.ts
const RUNNER_VARIABLES = /^(ACTIONS_(RUNTIME|RESULTS|CACHE|ID_TOKEN)_|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i;
function buildChildEnvironment({ host, root, options: { token } }, repositories) {
	const isOmitted = (name) => RUNNER_VARIABLES.test(name) || host.stepVariables.includes(name.toUpperCase());
	const inheritedVariables = listInheritedVariables().filter(([name, value]) => !isOmitted(name) && !(token && value === token));
	return {
		...Object.fromEntries(inheritedVariables),
		...buildGitEnvironment(repositories),
		MEMSTEAD_WORKSPACE: root
	};
}
// src/runtime/engine.ts
const hasEngine = async ({ options }) => options.engineVersion !== void 0 || options.installsEngine || await which("memstead") !== "";
async function findDownloadedEngine() {
	const enginePath = await which("memstead");
	const toolCacheDirectory = process.env.RUNNER_TOOL_CACHE;
	return toolCacheDirectory && enginePath.startsWith((0, node_path.join)(toolCacheDirectory, "memstead-cli")) ? enginePath : void 0;
}
async function openEngine(step, repositories, isForAgent = false) {
	const { engineMirror, timeoutMinutes } = step.options;
	if (!await hasEngine(step)) return void 0;
	const needsServer = isForAgent && step.options.installsEngine;
	const isInstalled = await which("memstead") && (!needsServer || await which("memstead-mcp"));
	const engineVersion = step.options.engineVersion ?? (isInstalled ? void 0 : "0.25.0");
	if (engineVersion) {
		if (!await which("memstead")) step.host.log.info(`Installing Memstead ${engineVersion}.`);
		const packages = ["memstead-cli", ...isForAgent ? ["memstead-mcp"] : []];
		const directories = await Promise.all(packages.map((name) => ensurePackage(name, engineVersion, engineMirror)));
		for (const [index, directory] of directories.entries()) {
			const program = await which(packages[index] === "memstead-cli" ? "memstead" : "memstead-mcp");
			if ((0, node_path.dirname)(program) !== directory) step.host.addToPath(directory);
		}
	}
	return new Engine(step.root, buildChildEnvironment(step, repositories), timeoutMinutes);
}
// src/runtime/options.ts
const MAX_TIMEOUT_MINUTES = 7200;
const MAX_USD = 1e5;
function parseOptions(readInput, formatInputName) {
	const readText = (name) => readInput(name)?.trim() || void 0;
	const throwInvalidValue = (name, expectedFormat) => {
		throw new UserError(`${formatInputName(name)} is "${readText(name)}". Use ${expectedFormat}.`);
	};
	function readChoice(name, values) {
		const inputValue = readText(name)?.toLowerCase() ?? values[0];
		return values.find((value) => value === inputValue) ?? throwInvalidValue(name, `one of: ${values.join(", ")}`);
	}
	function readMatchingText(name, pattern, expectedFormat, isInRange = (_) => true) {
		const inputValue = readText(name);
		return inputValue === void 0 || pattern.test(inputValue) && isInRange(Number(inputValue)) ? inputValue : throwInvalidValue(name, expectedFormat);
	}
	const readNumber = (...args) => {
		const inputValue = readMatchingText(...args);
		return inputValue === void 0 ? void 0 : Number(inputValue);
	};
	const readInteger = (name, minimum) => readNumber(name, /^\d{1,9}$/, `a whole number of ${minimum} or more`, (value) => value >= minimum);
	const readDecimal = (name, expectedFormat, isInRange) => readNumber(name, /^(\d+\.?\d*|\.\d+)$/, expectedFormat, isInRange);
	const scripts = {
		build: readText("build-command") ?? readText("command"),
		sync: readText("sync-command") ?? readText("command"),
		verify: readText("verify-command")
	};
	const mode = readChoice("mode", [
		"auto",
		"run",
		"select",
		"record",
		"check"
	]);
	const agent = readMatchingText("agent", /^(claude|codex)(@\d+\.\d+\.\d+(-[\w.]+)?)?$/i, "claude or codex, with @ and an exact version if you want one. For another agent, set command")?.toLowerCase();
	const assertNoConflict = (name, hasConflict, advice) => {
		if (readText(name) && hasConflict) throw new UserError(`${formatInputName(name)} ${advice}.`);
	};
	assertNoConflict("agent", readText("command"), "takes the place of command. Remove one of the two");
	assertNoConflict("agent", mode === "select", "starts an agent, and \"mode: select\" leaves that to a later step. Remove one");
	assertNoConflict("model", !agent, "needs agent. Set that, or name the model in your command");
	assertNoConflict("usage-file", mode !== "record", "is for \"mode: record\". A command writes to $MEMSTEAD_USAGE_FILE");
	const readUsd = (name, minimum) => readDecimal(name, `a number of US dollars from ${minimum} to ${MAX_USD}, such as 2.50`, (usd) => usd >= minimum && usd <= MAX_USD);
	const maxUsdPerDay = readUsd("max-usd-per-day", 0) ?? (agent ? 10 : void 0);
	return {
		agent,
		model: readMatchingText("model", /^\w\S*$/, "a model's name or alias, with no spaces"),
		scripts,
		workspace: readText("workspace") ?? ".",
		mode,
		operation: readChoice("operation", ["any", ...OPERATION_KINDS]),
		bindings: sortUniqueStrings((readText("binding") ?? "").split(/[,\n]/).flatMap((id) => id.trim() || [])),
		force: readChoice("force", ["false", "true"]) === "true",
		allowMassDeletion: readChoice("allow-mass-deletion", ["false", "true"]) === "true",
		dryRun: readChoice("dry-run", ["false", "true"]) === "true",
		maxRuns: readInteger("max-runs", 1) ?? 1,
		maxRunsPerDay: readInteger("max-runs-per-day", 0),
		maxUsdPerRun: Math.min(readUsd("max-usd-per-run", .001) ?? 2, maxUsdPerDay ?? 1e400),
		maxUsdPerDay,
		restAfter: readInteger("rest-after", 0) ?? (agent ? 0 : void 0),
		timeoutMinutes: readDecimal("timeout-minutes", `a number above 0, up to ${MAX_TIMEOUT_MINUTES}`, (minutes) => minutes > 0 && minutes <= MAX_TIMEOUT_MINUTES) ?? 60,
		holdHours: readDecimal("hold-hours", "a number from 0 to 8760", (hours) => hours <= 8760) ?? 72,
		publish: readChoice("publish", [
			"none",
			"push",
			"pull-request"
		]),
		token: readText("github-token"),
		failOn: readChoice("fail-on", [
			"drift",
			"findings",
			"all",
			"never"
		]),
		engineVersion: readMatchingText("memstead-version", /^v?\d+\.\d+\.\d+(-[\w.]+)?$/i, "an exact release, such as 0.25.0")?.replace(/^v/i, ""),
		installsEngine: agent !== void 0,
		engineMirror: readMatchingText("memstead-mirror", /^https?:\/\/\S+$/i, "an http or https URL"),
		outcome: readChoice("outcome", [
			"success",
			"failure",
			"cancelled",
			"skipped"
		]),
		usageFile: readText("usage-file")
	};
}
function resolveBindings(requestedIds, knownIds) {
	return requestedIds.map((id) => {
		const matchingIds = knownIds.includes(id) ? [id] : knownIds.filter((knownId) => knownId.toLowerCase() === id.toLowerCase());
		if (matchingIds.length === 1) return matchingIds[0];
		const suggestion = findClosestMatch(id, knownIds);
		const formattedIds = knownIds.slice(0, 20).join(", ") + (knownIds.length > 20 ? `, and ${knownIds.length - 20} more` : "");
		throw new UserError(`The binding "${id}" is not in this workspace.${suggestion ? ` Did you mean "${suggestion}"?` : ""} Its bindings: ${formattedIds || "none"}.`);
	});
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
	return Array.from({ length: records.length / 3 }, (_, index) => {
		const [score, from = "", to = ""] = records.slice(3 * index, 3 * index + 3);
		return {
			from,
			to,
			exact: score === "R100"
		};
	});
}
async function findRenamesOnDisk(directory, commit, paths) {
	const env = await createTemporaryIndex({ directory }, commit);
	await runGit(directory, [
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
	return parseRenames(await readGitRecords(directory, [
		"diff-index",
		"--cached",
		...RENAME_FLAGS,
		commit
	], { env }));
}
// src/git/repository.ts
const REMOTE_TIMEOUT_SECONDS = 60;
const LFS_POINTER_PREFIX = "version https://git-lfs";
const MAX_LFS_POINTER_BYTES = 1024;
const MAX_COMPARED_BYTES = 16 * MEGABYTE;
var Repository = class Repository {
	root;
	head;
	shallow;
	paths;
	access;
	entries;
	sparsePaths;
	editedPaths;
	assumeUnchangedPaths;
	lfsPointerPaths;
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
		const result = await tryRunGit(root, [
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
		const [isShallow, commonDirectory = "", sparseCheckoutFile = "", head] = result.stdout.toString().split("\n");
		if (!result.ok || !head) throw new UserError(`git cannot read ${revision} in ${root}: ${result.stderr || "no such commit. Commit first."}`);
		const paths = {
			common: (0, node_path.resolve)(root, commonDirectory),
			sparse: (0, node_path.resolve)(root, sparseCheckoutFile)
		};
		return new Repository(root, head, isShallow === "true", paths, access);
	}
	get credentials() {
		return buildConfigEnvironment(buildTokenSettings(this.access.token));
	}
	async listEntriesUnder(prefix) {
		this.entries ??= readGitRecords(this.root, [
			"ls-tree",
			"-r",
			"-z",
			this.head
		]).then((records) => records.map(parseTreeRecord).filter((entry) => entry !== void 0));
		const entries = await this.entries;
		const findFirstIndex = (predicate) => {
			let low = 0;
			let high = entries.length;
			while (low < high) {
				const middle = low + high >> 1;
				if (predicate(entries[middle].path)) high = middle;
				else low = middle + 1;
			}
			return low;
		};
		const isAtOrAfterPrefix = (path) => compareText(path, prefix) >= 0;
		return entries.slice(findFirstIndex(isAtOrAfterPrefix), findFirstIndex((path) => isAtOrAfterPrefix(path) && !path.startsWith(prefix)));
	}
	listSparseFiles() {
		this.sparsePaths ??= (0, node_fs.existsSync)(this.paths.sparse) ? readGitRecords(this.root, [
			"ls-files",
			"-t",
			"-z"
		]).then((lines) => lines.filter((line) => line.startsWith("S ")).map((line) => line.slice(2))) : Promise.resolve([]);
		return this.sparsePaths;
	}
	listEditedFiles() {
		this.editedPaths ??= listStatusPaths(this.root, ["--untracked-files=no", "--ignore-submodules=untracked"]);
		return this.editedPaths;
	}
	async listUncommittedFiles(isSelected) {
		this.assumeUnchangedPaths ??= readGitRecords(this.root, [
			"ls-files",
			"-v",
			"-z"
		]).then((records) => records.filter((record) => /^[a-zS]/.test(record)).map((record) => record.slice(2)));
		const candidates = new Set((await Promise.all([this.listEditedFiles(), this.assumeUnchangedPaths])).flat());
		const uncommittedPaths = [];
		const entriesToCompare = [];
		for (const path of candidates) {
			const stats = (0, node_fs.lstatSync)((0, node_path.join)(this.root, path), { throwIfNoEntry: false });
			if (!isSelected(path, stats?.isDirectory() ?? false)) continue;
			const entry = await this.findEntry(path);
			if (entry && stats?.isFile() && stats.size <= MAX_COMPARED_BYTES) entriesToCompare.push(entry);
			else uncommittedPaths.push(path);
		}
		if (entriesToCompare.length === 0) return uncommittedPaths;
		const blobs = await readObjects(this.root, entriesToCompare.map(({ id }) => id));
		const normalizeLineEndings = (bytes) => bytes?.toString("latin1").replaceAll("\r\n", "\n");
		const changedEntries = entriesToCompare.filter(({ path }, index) => normalizeLineEndings(blobs[index]?.bytes) !== normalizeLineEndings((0, node_fs.readFileSync)((0, node_path.join)(this.root, path))));
		return [...uncommittedPaths, ...changedEntries.map(({ path }) => path)];
	}
	clearWorkTreeCache() {
		this.editedPaths = void 0;
		this.lfsPointerPaths = void 0;
	}
	async findEntry(path) {
		const [entry] = await this.listEntriesUnder(path);
		return entry?.path === path ? entry : void 0;
	}
	async readChangedSizes(baseline, paths) {
		const diff = (await this.compareBaselines([baseline])).get(baseline);
		const selectedPaths = new Set(paths);
		const differences = Array.isArray(diff) ? diff.filter(({ path }) => selectedPaths.has(path)) : [];
		const ids = differences.flatMap(({ from, to }) => [from?.id ?? "", to?.id ?? ""]);
		const sizes = ids.length > 0 ? await readObjectSizes(this.root, ids, {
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
		const { stdout } = await tryRunGit(this.root, [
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
	listLfsPointers() {
		const isPointer = (path) => {
			const file = (0, node_path.join)(this.root, path);
			const stats = (0, node_fs.lstatSync)(file, { throwIfNoEntry: false });
			return stats?.isFile() && stats.size < MAX_LFS_POINTER_BYTES && (0, node_fs.readFileSync)(file, "utf8").startsWith(LFS_POINTER_PREFIX);
		};
		this.lfsPointerPaths ??= readGitRecords(this.root, [
			"ls-files",
			"-z",
			":(attr:filter=lfs)"
		]).then((paths) => paths.filter(isPointer));
		return this.lfsPointerPaths;
	}
	async readNewerCommits(branch) {
		const options = {
			timeoutSeconds: REMOTE_TIMEOUT_SECONDS,
			env: this.credentials
		};
		const [tip] = (await runGit(this.root, [
			"ls-remote",
			"origin",
			branch
		], options)).split("	");
		if (!tip || tip === this.head) return void 0;
		const env = { GIT_COMMON_DIR: this.createTemporaryCopy() };
		await runGit(this.root, [
			...QUIET_FETCH_ARGS,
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
		const commits = await readGitRecords(this.root, ["rev-list", `${this.head}..${tip}`], { env });
		const listChangedPaths = (...range) => readGitRecords(this.root, [
			"diff",
			"--name-only",
			"--no-renames",
			"-z",
			...range
		], { env });
		const pathsDifferingOnDisk = new Set(await listChangedPaths(tip));
		return {
			commits,
			paths: (await listChangedPaths(`${this.head}...${tip}`).catch(() => listChangedPaths(this.head, tip))).filter((path) => pathsDifferingOnDisk.has(path))
		};
	}
	async compareBaselines(baselines) {
		const uncachedBaselines = [...new Set(baselines)].filter((baseline) => !this.diffs.has(baseline));
		const commits = uncachedBaselines.filter((baseline) => baseline !== this.head && /^[0-9a-f]{7,64}$/i.test(baseline));
		const error = commits.length > 0 ? await this.readDiffs(commits).catch(toUserError) : void 0;
		for (const baseline of uncachedBaselines.filter((baseline) => !this.diffs.has(baseline))) this.diffs.set(baseline, baseline === this.head ? [] : error ?? "gone");
		return this.diffs;
	}
	async ensureCommit(commit) {
		return Array.isArray((await this.compareBaselines([commit])).get(commit));
	}
	async readRenames(baseline) {
		const args = [
			"diff-tree",
			"-r",
			...RENAME_FLAGS,
			baseline,
			this.head
		];
		return parseRenames(await readGitRecords(this.root, args, { env: this.env }));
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
		const patch = await runGit(this.root, args, { env: this.env });
		return patch.includes("\n@@ ") ? patch.slice(patch.indexOf("\n@@ ") + 1) : "";
	}
	async readDiffs(commits) {
		const names = commits.map((commit) => `${commit}^{commit}`);
		const resolveCommits = () => readObjects(this.root, names, this.env);
		let commitObjects = await resolveCommits();
		const missingCommits = commits.filter((_, index) => !commitObjects[index]);
		if (missingCommits.length > 0) {
			await this.fetchBaselines(missingCommits);
			commitObjects = await resolveCommits();
		}
		const diffsByCommit = await this.diffWithHead(commitObjects.flatMap((commit) => commit?.id ?? []));
		commits.forEach((commit, index) => {
			const diff = commitObjects[index] && diffsByCommit.get(commitObjects[index].id);
			if (diff) this.diffs.set(commit, diff);
		});
	}
	fetch(commits, depth = 1) {
		if (this.access.readOnly) this.env ??= { GIT_COMMON_DIR: this.createTemporaryCopy() };
		const depthFlags = this.shallow ? [`--depth=${depth}`] : [];
		return tryRunGit(this.root, [
			...QUIET_FETCH_ARGS,
			...depthFlags,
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
		if (MISSING_REMOTE_REF_PATTERN.test(stderr)) {
			const remainingCommits = commits.filter((commit) => !stderr.includes(commit));
			if (remainingCommits.length === 0) return;
			if (remainingCommits.length < commits.length) return this.fetchBaselines(remainingCommits);
		}
		if (!this.shallow && !(await tryRunGit(this.root, [
			"remote",
			"get-url",
			"origin"
		])).ok) return;
		const advice = `could not be fetched (${stderr}). ${FETCH_ADVICE}`;
		for (const commit of commits) this.diffs.set(commit, new UserError(`The baseline ${commit} ${advice}`));
	}
	async diffWithHead(commits) {
		if (commits.length === 0) return new Map();
		const input = Buffer.from([...new Set(commits)].map((commit) => `${commit} ${this.head}\n`).join(""));
		const diffs = parseDiffs(await readGitRecords(this.root, [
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
	createTemporaryCopy() {
		const copyDirectory = createTemporaryDirectory();
		(0, node_fs.mkdirSync)((0, node_path.join)(copyDirectory, "objects/info"), { recursive: true });
		(0, node_fs.writeFileSync)((0, node_path.join)(copyDirectory, "objects/info/alternates"), (0, node_path.join)(this.paths.common, "objects"));
		for (const name of [
			"config",
			"shallow",
			"refs",
			"packed-refs",
			"reftable"
		]) {
			const originalPath = (0, node_path.join)(this.paths.common, name);
			if ((0, node_fs.existsSync)(originalPath)) (0, node_fs.cpSync)(originalPath, (0, node_path.join)(copyDirectory, name), { recursive: true });
		}
		return copyDirectory;
	}
};
// src/memstead/scope.ts
const METADATA_DIRECTORY_PATTERN = /(?:^|\/)\.(?:memstead|memstead\.cache|git|hg|svn)\//;
function createMemsteadFileMatcher({ root, mounts }) {
	const storagePaths = mounts.flatMap(({ storage }) => {
		const storagePath = storage.type === "git-branch" ? (0, node_path.dirname)(storage.gitdir) : storage.path;
		return storagePath === void 0 ? [] : getRelativePath(root, resolveRealPath((0, node_path.resolve)(root, storagePath)));
	});
	const memsteadPaths = new Set([...storagePaths, ...storagePaths.includes("") ? scanEntityFiles(root, true) : []]);
	return {
		id: computeDigest(storagePaths.join("\0")),
		has(path) {
			for (let slashIndex = path.indexOf("/"); slashIndex !== -1; slashIndex = path.indexOf("/", slashIndex + 1)) if (memsteadPaths.has(path.slice(0, slashIndex))) return true;
			return memsteadPaths.has(path) || METADATA_DIRECTORY_PATTERN.test(path);
		}
	};
}
function createDenyMatcher(pattern) {
	const literalPrefix = getLiteralPrefix(pattern).replace(/\/+$/, "");
	const glob = catchUserError(() => compileGlob(pattern));
	return (path) => literalPrefix !== "" && isAtOrUnder(path, literalPrefix) || !(glob instanceof UserError) && glob(path);
}
var Scope = class {
	root;
	denyPaths;
	memsteadFiles;
	id;
	base;
	isOutsideRoot;
	pointer;
	allows;
	denies;
	prefixByDirectory = new Map();
	compiledRules;
	constructor(root, { pointer, scope }, denyPaths, memsteadFiles) {
		this.root = root;
		this.denyPaths = denyPaths;
		this.memsteadFiles = memsteadFiles;
		this.id = computeDigest(JSON.stringify([
			pointer,
			scope,
			denyPaths
		]));
		this.pointer = (0, node_path.resolve)(root, pointer);
		this.base = resolveRealPath(this.pointer);
		this.isOutsideRoot = getPathPrefix(root, this.pointer).startsWith("../");
		this.allows = scope.filter(({ mode }) => mode === "allow").map(({ path }) => path);
		this.denies = scope.filter(({ mode }) => mode === "deny").map(({ path }) => path);
	}
	get isEmpty() {
		return this.allows.length === 0;
	}
	get commonDirectory() {
		const literalPrefixes = this.allows.map((pattern) => getLiteralPrefix(pattern.replace(/^\.\/|\\.*/g, "")));
		let commonPrefix = literalPrefixes[0] ?? "";
		while (commonPrefix !== "" && !(commonPrefix.endsWith("/") && literalPrefixes.every((literalPrefix) => literalPrefix.startsWith(commonPrefix)))) commonPrefix = commonPrefix.slice(0, -1);
		return commonPrefix;
	}
	toArtifact(path) {
		const splitIndex = this.isOutsideRoot ? path.lastIndexOf("/") + 1 : 0;
		const directory = path.slice(0, splitIndex);
		let prefix = this.prefixByDirectory.get(directory);
		if (prefix === void 0) {
			prefix = getPathPrefix(this.root, (0, node_path.resolve)(this.pointer, directory));
			this.prefixByDirectory.set(directory, prefix);
		}
		return prefix + path.slice(splitIndex);
	}
	createCandidate(path, isTree) {
		return {
			path,
			artifact: this.toArtifact(path),
			isTree
		};
	}
	findArtifactInScope(path, isTree = false) {
		if (path.startsWith("../")) return void 0;
		const file = this.createCandidate(path, isTree);
		return this.rules.some(({ rejects }) => rejects(file)) ? void 0 : file.artifact;
	}
	createArtifactResolver(repositoryRoot) {
		const prefix = getPathPrefix(repositoryRoot, this.base);
		if (prefix.startsWith("../")) return (path, isTree) => this.findArtifactInScope(getRelativePath(this.base, (0, node_path.resolve)(repositoryRoot, path)), isTree);
		return (path, isTree) => path.startsWith(prefix) ? this.findArtifactInScope(path.slice(prefix.length), isTree) : void 0;
	}
	containsAnchor({ artifact, grain }) {
		const path = getArtifactPath(artifact);
		return [path, this.fromArtifact(path)].some((candidatePath) => this.findArtifactInScope(candidatePath, grain === "tree") !== void 0);
	}
	fromArtifact(artifact) {
		return getRelativePath(this.pointer, (0, node_path.resolve)(this.root, artifact));
	}
	get rules() {
		this.compiledRules ??= [
			createAllowRule(this.allows),
			...this.denies.map((pattern) => createDenyRule("path", pattern, compileGlob(pattern))),
			{
				id: `owned ${this.memsteadFiles.id}`,
				rejects: ({ artifact }) => this.memsteadFiles.has(artifact)
			},
			...this.denyPaths.map((pattern) => createDenyRule("artifact", pattern, createDenyMatcher(pattern)))
		];
		return this.compiledRules;
	}
};
function createAllowRule(patterns) {
	const matchers = patterns.flatMap((pattern) => [compileGlob(pattern), ...createLenientMatchers(pattern)]);
	return {
		id: `allow ${JSON.stringify(patterns)}`,
		rejects: ({ path, isTree }) => !matchers.some((isAllowed) => isAllowed(path)) && !(isTree && patterns.some((pattern) => canMatchUnder(pattern, path)))
	};
}
const createDenyRule = (field, pattern, isMatch) => ({
	id: `${field} ${pattern}`,
	rejects: (file) => isMatch(file.isTree ? `${file[field]}/` : file[field])
});
const stripLeadingDot = (pattern) => pattern.replace(/^\.\/(?=.)/, "");
function createLenientMatchers(pattern) {
	const path = stripLeadingDot(pattern);
	if (getLiteralPrefix(path) !== path) return path === pattern ? [] : [compileGlob(path)];
	const directory = path.replace(/\/+$/, "");
	return directory === "" ? [] : [(filePath) => directory === "." || isAtOrUnder(filePath, directory)];
}
function canMatchUnder(pattern, directory) {
	const path = stripLeadingDot(pattern);
	const literalPrefix = getLiteralPrefix(path);
	return literalPrefix.startsWith(`${directory}/`) || literalPrefix !== path && directory.startsWith(literalPrefix);
}
// src/sources/listing.ts
const ADMITTED = 1;
const REJECTED = 2;
const formatRecord = ({ id, path }) => `\0${id}${path}`;
var Listing = class {
	entries;
	files;
	records;
	offsets = [0];
	ruleResults = new Map();
	constructor(entries, toCandidate) {
		this.entries = entries;
		this.files = entries.map(toCandidate);
		this.records = Buffer.from(entries.map(formatRecord).join(""));
		for (let offset = 0; offset !== -1;) {
			offset = this.records.indexOf(0, offset + 1);
			this.offsets.push(offset === -1 ? this.records.length : offset);
		}
	}
	select(scope) {
		const { files } = this;
		const rules = scope.rules.map((rule) => ({
			...rule,
			ruleResults: this.ruleResults.get(rule.id) ?? new Uint8Array(files.length)
		}));
		this.ruleResults = new Map(rules.map(({ id, ruleResults }) => [id, ruleResults]));
		let ranges = [[0, files.length]];
		for (const { rejects, ruleResults } of rules) {
			const admittedRanges = [];
			for (let [start, end] of ranges) {
				for (let index = start; index < end; index++) {
					ruleResults[index] ||= rejects(files[index]) ? REJECTED : ADMITTED;
					if (ruleResults[index] === ADMITTED) continue;
					if (start < index) admittedRanges.push([start, index]);
					start = index + 1;
				}
				if (start < end) admittedRanges.push([start, end]);
			}
			ranges = admittedRanges;
		}
		return {
			listArtifacts: (options) => this.listArtifacts(ranges, options?.withSubmodules),
			computeDigest: (revertedDifferences = []) => this.computeDigest(ranges, revertedDifferences)
		};
	}
	listArtifacts(ranges, withSubmodules = false) {
		const artifacts = [];
		for (const [start, end] of ranges) for (let index = start; index < end; index++) {
			const { artifact, isTree } = this.files[index];
			if (withSubmodules || !isTree) artifacts.push(artifact);
		}
		return artifacts;
	}
	computeDigest(ranges, revertedDifferences) {
		const chunks = [];
		const appendRange = (start, end) => chunks.push(this.records.subarray(this.offsets[start], this.offsets[end]));
		const appendOldRecord = ({ from }) => from && chunks.push(Buffer.from(formatRecord(from)));
		const pendingDifferences = revertedDifferences.toSorted((a, b) => compareText(b.path, a.path));
		for (let [start, end] of ranges) {
			for (let nextDifference = pendingDifferences.at(-1); nextDifference; nextDifference = pendingDifferences.at(-1)) {
				const index = this.findLowerBound(nextDifference.path, start, end);
				if (index === end) break;
				appendRange(start, index);
				appendOldRecord(pendingDifferences.pop());
				start = this.entries[index]?.path === nextDifference.path ? index + 1 : index;
			}
			appendRange(start, end);
		}
		for (const difference of pendingDifferences.reverse()) appendOldRecord(difference);
		const hash = (0, node_crypto.createHash)("sha256");
		chunks.filter(({ length }) => length > 0).forEach((chunk, index) => void hash.update(index ? chunk : chunk.subarray(1)));
		return hash.digest("hex").slice(0, 20);
	}
	findLowerBound(path, start, end) {
		if (start === end) return start;
		const middle = start + end >> 1;
		return compareText(this.entries[middle].path, path) < 0 ? this.findLowerBound(path, middle + 1, end) : this.findLowerBound(path, start, middle);
	}
};
async function readListing(repository, scope, prefix) {
	let entries = await repository.listEntriesUnder(prefix + scope.commonDirectory);
	if (entries.length === 0) entries = await repository.listEntriesUnder(prefix);
	if (entries.length === 0 && prefix !== "") throw new UserError(`git tracks nothing in ${scope.base}.`, "Commit it, check it out (submodules: recursive), or give the source \"change_detection\": \"mtime\".");
	return new Listing(entries, ({ path, submodule }) => scope.createCandidate(path.slice(prefix.length), submodule));
}
const listingCache = new WeakMap();
function openListing(repository, scope, prefix) {
	const listingsByKey = listingCache.get(repository) ?? new Map();
	const key = [
		prefix,
		scope.commonDirectory,
		scope.toArtifact("")
	].join("\0");
	const listing = listingsByKey.get(key) ?? readListing(repository, scope, prefix);
	listingCache.set(repository, listingsByKey.set(key, listing));
	return listing;
}
// src/sources/tracker.ts
const UNKNOWN_DIGEST = "unknown";
// src/sources/git-tracker.ts
function createGitTracker(repository, scope) {
	const prefix = getPathPrefix(repository.root, scope.base);
	const toArtifact = ({ path }) => scope.toArtifact(path.slice(prefix.length));
	const getArtifact = scope.createArtifactResolver(repository.root);
	const isInScope = ({ path, submodule }) => getArtifact(path, submodule) !== void 0;
	let selection;
	function getHeadFiles() {
		selection ??= openListing(repository, scope, prefix).then((listing) => listing.select(scope));
		return selection;
	}
	let currentDigest;
	function getCurrentDigest() {
		currentDigest ??= getHeadFiles().then((scopedFiles) => ({ digest: scopedFiles.computeDigest() }));
		return currentDigest;
	}
	async function listDifferencesSince(commit) {
		const history = throwIfError((await repository.compareBaselines([commit])).get(commit) ?? "gone");
		return history === "gone" ? void 0 : history.filter(isInScope);
	}
	return {
		token: repository.head,
		getCurrentDigest,
		async getBaselineDigest(commit) {
			const differences = await listDifferencesSince(commit);
			if (!differences) return { digest: UNKNOWN_DIGEST };
			if (differences.length === 0) return getCurrentDigest();
			return { digest: (await getHeadFiles()).computeDigest(differences) };
		},
		async listFiles() {
			const artifacts = (await getHeadFiles()).listArtifacts();
			return scope.isOutsideRoot ? artifacts.sort(compareText) : artifacts;
		},
		async listChangesSince(commit, { digest }) {
			const changes = createEmptyChanges();
			const differences = digest === "unknown" ? void 0 : await listDifferencesSince(commit);
			for (const difference of differences ?? []) changes[getChangeKind(difference.from, difference.to)].push(toArtifact(difference));
			if (!differences && digest !== (await getCurrentDigest()).digest) changes.modified = (await getHeadFiles()).listArtifacts({ withSubmodules: true });
			return changes;
		}
	};
}
async function assertNoSparseFiles(repository, directory, isInScope) {
	const prefix = getPathPrefix(repository.root, directory);
	const hiddenPath = (await repository.listSparseFiles()).find((path) => path.startsWith(prefix) && isInScope(path.slice(prefix.length)));
	if (hiddenPath) throw new UserError(`A sparse checkout hides ${hiddenPath}. Add its directory to sparse-checkout, or drop that.`);
}
// src/sources/mtime-tracker.ts
async function listCandidateFiles(directory) {
	const repository = findRepository(directory);
	const path = repository && getRelativePath(repository, directory) || ".";
	if (!repository || (await listIgnoredPaths(repository, [`./${path}`])).length > 0) return listFiles(directory, (name) => name === ".git");
	return (await listCheckoutFiles(directory, ["tracked", "untracked"])).filter((file) => (0, node_fs.lstatSync)((0, node_path.join)(directory, file), { throwIfNoEntry: false })?.isFile());
}
const readBuffer = Buffer.allocUnsafe(65536);
function computeFileDigest(path) {
	const fileDescriptor = (0, node_fs.openSync)(path, "r");
	const hash = (0, node_crypto.createHash)("sha256");
	for (let bytesRead = (0, node_fs.readSync)(fileDescriptor, readBuffer); bytesRead > 0; bytesRead = (0, node_fs.readSync)(fileDescriptor, readBuffer)) hash.update(readBuffer.subarray(0, bytesRead));
	(0, node_fs.closeSync)(fileDescriptor);
	return hash.digest("hex").slice(0, 20);
}
function computeStatToken(root, artifacts) {
	const hash = (0, node_crypto.createHash)("sha256");
	let maxMtime = 0;
	for (const artifact of artifacts) {
		const { mtimeMs, size } = (0, node_fs.statSync)((0, node_path.join)(root, artifact));
		hash.update(`${artifact}\0${Math.round(mtimeMs)}\0${size}\n`);
		maxMtime = Math.max(maxMtime, Math.round(mtimeMs));
	}
	return {
		v: 1,
		count: artifacts.length,
		watermark: maxMtime,
		aggregate: hash.digest("hex").slice(0, 16)
	};
}
async function createMtimeTracker(root, scope, isBaselineCurrent) {
	const artifacts = (await listCandidateFiles(scope.base)).flatMap((path) => scope.findArtifactInScope(path) ?? []).sort(compareText);
	const fileDigests = new Map(artifacts.map((path) => [path, computeFileDigest((0, node_path.join)(root, path))]));
	const digest = computeDigest([...fileDigests].flat().join("\0"));
	return {
		getCurrentDigest: async () => ({ digest }),
		getBaselineDigest: async (token) => isBaselineCurrent || token.includes(computeStatToken(root, artifacts).aggregate) ? {
			digest,
			files: [...fileDigests]
		} : { digest: UNKNOWN_DIGEST },
		readTimes: () => JSON.stringify(computeStatToken(root, artifacts)),
		listFiles: async () => artifacts,
		async listChangesSince(_, { files }) {
			if (!files) return {
				...createEmptyChanges(),
				modified: artifacts
			};
			const baselineDigests = new Map(files);
			const changes = createEmptyChanges();
			for (const path of new Set([...baselineDigests.keys(), ...artifacts])) if (baselineDigests.get(path) !== fileDigests.get(path)) changes[getChangeKind(baselineDigests.get(path), fileDigests.get(path))].push(path);
			return changes;
		}
	};
}
// src/sources/sources.ts
async function findNonSourceFiles(root, sources, artifacts) {
	if (artifacts.length === 0) return new Set();
	const sourceFiles = new Set((await Promise.all(sources.map((source) => source.listFiles()))).flat());
	const repositories = new Set(sources.map(({ scope }) => scope && findRepository(scope.base)));
	const isNonSourceFile = (path) => (0, node_fs.existsSync)(path) && repositories.has(findRepository((0, node_path.dirname)(path)));
	return new Set(artifacts.filter((artifact) => !sourceFiles.has(artifact) && isNonSourceFile((0, node_path.resolve)(root, artifact))));
}
async function listLfsPointers(sources) {
	const pointerLists = sources.map(async ({ repository, scope }) => {
		if (!repository || !scope) return [];
		const getArtifact = scope.createArtifactResolver(repository.root);
		return (await repository.listLfsPointers()).flatMap((path) => getArtifact(path) ?? []);
	});
	return new Set((await Promise.all(pointerLists)).flat());
}
const describeLfsPointers = (files) => `The checkout has only the Git LFS pointer of ${formatTruncatedList(files)}. Check out with "lfs: true", or run "git lfs pull".`;
function getOrCreate(cache, key, createValue) {
	if (!cache.has(key)) cache.set(key, createValue());
	return cache.get(key);
}
var Sources = class {
	workspace;
	mode;
	repositories = new Map();
	trackers = new Map();
	memsteadFiles;
	constructor(workspace, mode) {
		this.workspace = workspace;
		this.mode = mode;
		this.memsteadFiles = createMemsteadFileMatcher(workspace);
	}
	get repositoryRoots() {
		return [...new Set([...this.repositories.keys()].map((key) => key.split("\0")[0]))];
	}
	openRepository(root, revision = this.mode.heads?.[root] ?? "HEAD") {
		return getOrCreate(this.repositories, `${root}\0${revision}`, () => Repository.open(root, revision, this.mode));
	}
	createScope(bindingScope, source) {
		return new Scope(this.workspace.root, source, bindingScope.deny_paths, this.memsteadFiles);
	}
	async openSources(binding, getMem) {
		const trackedSources = [];
		for (const source of binding.sources.filter(isPathSource)) {
			const scope = this.createScope(binding, source);
			if (!isDirectory(scope.base)) throw new UserError(`${getBindingFilePath(binding.id)}: source "${source.name}" points at ${scope.base}, which is not a directory here. Check it out (mind sparse checkouts and submodules), or correct the pointer.`);
			if (scope.isEmpty) continue;
			const isTrackedByMtime = source.change_detection === "mtime";
			const tracker = await getOrCreate(this.trackers, `${scope.id} ${isTrackedByMtime}`, () => this.trackFiles(scope, isTrackedByMtime));
			if (source.change_detection === "git" && !tracker.repository) throw new UserError(`${scope.base} is in no git repository. Check one out, or drop "change_detection": "git".`);
			trackedSources.push({
				...tracker,
				name: source.name,
				scope,
				silent: source.change_detection === "none"
			});
		}
		for (const { name, mem } of listSourceMems(binding)) trackedSources.push({
			...await this.trackMem(getMem(mem)),
			name,
			mem
		});
		return trackedSources;
	}
	async assertMemNotSparse(memName) {
		const { storage } = getMount(this.workspace, memName);
		if (storage.type !== "folder") return;
		const directory = (0, node_path.resolve)(this.workspace.root, storage.path);
		const repositoryRoot = findRepository(directory);
		if (repositoryRoot) await assertNoSparseFiles(await this.openRepository(repositoryRoot), directory, (path) => /\.(md|json)$/.test(path));
	}
	async trackFiles(scope, isTrackedByMtime) {
		const repositoryRoot = findRepository(scope.base);
		const repository = repositoryRoot === void 0 ? void 0 : await this.openRepository(repositoryRoot);
		if (repository) await assertNoSparseFiles(repository, scope.base, (path) => scope.findArtifactInScope(path) !== void 0);
		if (repository && !isTrackedByMtime) return {
			...createGitTracker(repository, scope),
			id: scope.id + this.memsteadFiles.id,
			repository
		};
		return {
			...await createMtimeTracker(this.workspace.root, scope, this.mode.afterRun ?? false),
			id: scope.id
		};
	}
	async trackMem({ name, content, entities = content }) {
		const { storage } = getMount(this.workspace, name);
		const id = `mem:${name}`;
		const emptyFileMethods = {
			listFiles: async () => [],
			listChangesSince: async () => createEmptyChanges()
		};
		if (storage.type !== "git-branch") {
			const getCurrentDigest = async () => ({ digest: entities });
			const hasChangedSince = async (repository, commit) => {
				if (storage.type !== "folder") return false;
				const prefix = getPathPrefix(repository.root, resolveRealPath((0, node_path.resolve)(this.workspace.root, storage.path)));
				const differences = throwIfError((await repository.compareBaselines([commit])).get(commit) ?? "gone");
				return differences !== "gone" && differences.some(({ path }) => path.startsWith(prefix) && path.endsWith(".md"));
			};
			return {
				id,
				ownBaseline: true,
				getCurrentDigest,
				getBaselineDigest: getCurrentDigest,
				hasChangedSince,
				...emptyFileMethods
			};
		}
		const repository = await this.openRepository(getMemRepositoryPath(this.workspace.root, storage), storage.branch);
		const tracker = createGitTracker(repository, new Scope(repository.root, {
			pointer: "",
			scope: [{
				path: "*.md",
				mode: "allow"
			}]
		}, [], {
			id,
			has: () => false
		}));
		const listChangesSince = (...baseline) => tracker.listChangesSince(...baseline).then(createEmptyChanges);
		return {
			...tracker,
			...emptyFileMethods,
			id,
			repository,
			listChangesSince
		};
	}
};
const isPathInSource = ({ scope }, path) => Boolean(scope?.findArtifactInScope(scope.fromArtifact(path)));
// src/status/checkout.ts
function listPairs({ bindings, invalidBindings }) {
	const createPairId = (binding, operation) => ({
		key: getPairKey(binding, operation),
		binding,
		operation
	});
	return OPERATION_KINDS.flatMap((operation) => [...bindings.flatMap(({ id, operations }) => {
		const trigger = operations[operation]?.trigger;
		return trigger ? skipPair({
			...createPairId(id, operation),
			trigger
		}, { kind: "filtered" }) : [];
	}), ...invalidBindings.map(({ id, errorMessage }) => skipPair({
		...createPairId(id, operation),
		trigger: "loop"
	}, {
		kind: "blocked",
		problem: errorMessage
	}))]);
}
function readMemStatus(workspace, mem) {
	const memBindingIds = listMemBindingIds(workspace, mem.name);
	const advanceStores = new Map(memBindingIds.map((id) => [id, catchUserError(() => readAdvance(workspace.root, id))]));
	const advanceDigests = Object.fromEntries([...advanceStores].map(([id, advanceStore]) => [id, advanceStore instanceof UserError ? "" : advanceStore.digest]));
	const syncedBaselines = Object.entries(mem.baselines).filter(([key]) => isSyncedKey(key));
	return {
		stores: advanceStores,
		advances: advanceDigests,
		memStatus: {
			name: mem.name,
			token: mem.token,
			content: mem.content,
			bookkeeping: computeDigest(JSON.stringify([syncedBaselines.sort(), Object.values(advanceDigests).filter(Boolean)])),
			verifyPairs: memBindingIds.map((id) => getPairKey(id, "verify"))
		}
	};
}
async function readBindingFiles(workspace, selectedBindings, mode) {
	const sources = new Sources(workspace, mode);
	const getMem = await readMems(workspace, selectedBindings.flatMap((binding) => [binding.destination_mem, ...listSourceMems(binding).map(({ mem }) => mem)]), mode.afterRun);
	const statusByMem = new Map();
	async function readBinding(binding) {
		const mem = getMem(binding.destination_mem);
		if (getMount(workspace, mem.name).capability !== "write") throw new UserError(`The mem "${mem.name}" is read-only in ${MOUNTS_FILE}. Bind ${binding.id} to a writable mem.`);
		const { stores: advanceStores, ...memFields } = statusByMem.get(mem.name) ?? readMemStatus(workspace, mem);
		statusByMem.set(mem.name, {
			stores: advanceStores,
			...memFields
		});
		const trackedSources = await sources.openSources(binding, getMem);
		await sources.assertMemNotSparse(mem.name);
		return {
			binding,
			mem,
			sources: trackedSources,
			declaration: computeDigest(JSON.stringify(binding)),
			advance: throwIfError(advanceStores.get(binding.id)),
			markedDone: hasOneShotMarker(workspace.root, binding),
			...memFields
		};
	}
	const entries = selectedBindings.map(async (binding) => [binding.id, await readBinding(binding).catch(toUserError)]);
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
	const isAgentExternal = options.mode === "select" || isPreview;
	const policy = {
		filter: options.operation === "any" && !hasAgent && !isAgentExternal ? "verify" : options.operation,
		bindings: resolveBindings(options.bindings, listBindingIds(workspace)),
		force: options.force,
		holdsOff: options.holdHours === 0,
		restAfter: options.restAfter,
		maxRunsPerDay: options.maxRunsPerDay,
		maxUsdPerRun: options.maxUsdPerRun,
		maxUsdPerDay: options.maxUsdPerDay
	};
	const eligibleBindingIds = new Set(listPairs(workspace).flatMap((pair) => getIneligibleReason(pair, policy) ? [] : pair.binding));
	const selectedBindings = workspace.bindings.filter(({ id }) => eligibleBindingIds.has(id));
	const isEngineAvailable = await hasEngine(context);
	return {
		workspace,
		policy,
		agentOperations,
		canStart: OPERATION_KINDS.filter((operation) => agentOperations.includes(operation) || (operation === "verify" ? isEngineAvailable || isPreview : isAgentExternal)),
		hasEngine: isEngineAvailable,
		...await readBindingFiles(workspace, selectedBindings, {
			readOnly: options.dryRun,
			token: options.token
		})
	};
}
// src/schedule/prune.ts
function listKnownBindings({ pairs, otherView, digests }) {
	const lastRunTimes = new Map(Object.keys(digests).map((binding) => [binding, 0]));
	for (const [key, pairState] of [pairs, otherView?.pairs ?? {}].flatMap(Object.entries)) lastRunTimes.set(getPairBinding(key), Math.max(lastRunTimes.get(getPairBinding(key)) ?? 0, pairState.ranAt ?? 0));
	return lastRunTimes;
}
function pruneState(state, deletedBindings, boundMems, now) {
	const pruneByBinding = (record, getBinding = (key) => key) => Object.fromEntries(Object.entries(record).filter(([key]) => !deletedBindings.includes(getBinding(key))));
	const pruneByPair = (record) => pruneByBinding(record, getPairBinding);
	const holds = state.holds.map((hold) => ({
		...hold,
		before: pruneByPair(hold.before)
	})).filter(({ mem, expiresAt, before }) => boundMems.includes(mem) || expiresAt > now || Object.keys(before).length > 0);
	if (deletedBindings.length === 0) return {
		...state,
		holds
	};
	const { otherView } = state;
	const hasDeletedBinding = (cursorName) => deletedBindings.some((binding) => `${cursorName} `.includes(` ${binding} `));
	return {
		...state,
		holds,
		pairs: pruneByPair(state.pairs),
		backoff: pruneByPair(state.backoff),
		ranOnce: pruneByBinding(state.ranOnce),
		files: pruneByBinding(state.files),
		digests: pruneByBinding(state.digests),
		unserved: pruneByBinding(state.unserved),
		health: state.health && pruneByBinding(state.health),
		cursors: Object.fromEntries(Object.entries(state.cursors).filter(([cursorName]) => !hasDeletedBinding(cursorName))),
		interrupted: state.interrupted.filter((mem) => boundMems.includes(mem)),
		otherView: otherView && {
			name: otherView.name,
			pairs: pruneByPair(otherView.pairs),
			backoff: pruneByPair(otherView.backoff),
			ranOnce: pruneByBinding(otherView.ranOnce),
			findings: pruneByBinding(otherView.findings)
		}
	};
}
// src/status/deleted-bindings.ts
async function listDeletedBindings(workspace, state) {
	const lastRunTimes = listKnownBindings(state);
	for (const bindingId of listBindingIds(workspace)) lastRunTimes.delete(bindingId);
	const repositoryRoot = lastRunTimes.size > 0 && findRepository(workspace.root);
	if (!repositoryRoot) return [...lastRunTimes.keys()];
	const committedAt = await readCommitTime({ directory: repositoryRoot }, "HEAD");
	const branches = Object.values(await readBranches(repositoryRoot));
	const getBindingPath = (bindingId) => getPathPrefix(repositoryRoot, workspace.root) + getBindingFilePath(bindingId);
	let deletedBindings = [...lastRunTimes].flatMap(([bindingId, lastRunTime]) => lastRunTime < committedAt ? bindingId : []);
	for (const commit of ["HEAD", ...branches]) {
		if (deletedBindings.length === 0) break;
		const paths = new Set(await listTreePaths({ directory: repositoryRoot }, commit, [`:(literal)${node_path.posix.dirname(getBindingPath("*"))}`]));
		deletedBindings = deletedBindings.filter((bindingId) => !paths.has(getBindingPath(bindingId)));
	}
	return deletedBindings;
}
async function pruneDeletedBindings(workspace, state, now) {
	const deletedBindings = await listDeletedBindings(workspace, state).catch(toUserError);
	const mems = [...workspace.bindings, ...workspace.invalidBindings.flatMap(({ bindingScope }) => bindingScope ?? [])].map(({ destination_mem }) => destination_mem);
	return pruneState(state, deletedBindings instanceof UserError ? [] : deletedBindings, mems, now);
}
// src/sources/baselines.ts
const EMPTY_DIGEST = computeDigest("");
const INTERNAL_BASELINE_TOKEN = "own";
const CONTENT_TOKEN_PREFIX = "content-";
const getDigestKey = (source, token = INTERNAL_BASELINE_TOKEN) => `${source.id} ${token}`;
const getBaselineKey = (bindingId, sourceName, kind) => `${bindingId}/${sourceName}#${kind}`;
function getBaselineToken({ binding, mem }, source, kind) {
	if (source.ownBaseline) return kind === "synced" ? INTERNAL_BASELINE_TOKEN : void 0;
	return mem.baselines[getBaselineKey(binding.id, source.name, kind)];
}
function readCommittedDigest({ binding, mem }, source) {
	const token = source.ownBaseline && mem.baselines[getBaselineKey(binding.id, source.name, "synced")];
	return token?.startsWith("content-") ? token.slice(8) : void 0;
}
async function inferMemBaseline(bindingSources, source) {
	for (const sibling of bindingSources.sources) {
		const commit = sibling.scope && getBaselineToken(bindingSources, sibling, "synced");
		if (commit && sibling.repository && await source.hasChangedSince?.(sibling.repository, commit)) return { digest: commit };
	}
	return source.getCurrentDigest();
}
const getBaselineKinds = ({ operations }) => operations.verify ? ["synced", "verified"] : ["synced"];
async function fetchBaselines(bindings) {
	const commitsByRepository = new Map();
	for (const [bindingSources, cachedDigests] of bindings) for (const source of bindingSources.sources) {
		if (!source.repository || source.silent) continue;
		const tokens = getBaselineKinds(bindingSources.binding).flatMap((kind) => getBaselineToken(bindingSources, source, kind) ?? []);
		const commits = commitsByRepository.get(source.repository) ?? [];
		commits.push(...tokens.filter((token) => !cachedDigests[getDigestKey(source, token)]));
		commitsByRepository.set(source.repository, commits);
	}
	await Promise.all([...commitsByRepository].map(([repository, commits]) => repository.compareBaselines(commits)));
}
async function compareWithBaselines(bindingSources, cachedDigests) {
	const { binding } = bindingSources;
	const digests = {};
	async function getOrComputeDigest(key, computeSourceDigest) {
		digests[key] ??= cachedDigests[key] ?? await computeSourceDigest();
		return digests[key];
	}
	const monitoredSources = bindingSources.sources.filter(({ silent }) => !silent);
	const currentDigests = await Promise.all(monitoredSources.map((source) => source.token ? getOrComputeDigest(getDigestKey(source, source.token), source.getCurrentDigest) : source.getCurrentDigest()));
	const compareSources = (kind) => Promise.all(monitoredSources.map(async (source, index) => {
		const token = getBaselineToken(bindingSources, source, kind);
		if (token === void 0) return {
			source,
			status: "missing"
		};
		const committedDigest = readCommittedDigest(bindingSources, source);
		const storedDigest = await getOrComputeDigest(getDigestKey(source, token), async () => {
			if (committedDigest) return { digest: committedDigest };
			return source.ownBaseline ? inferMemBaseline(bindingSources, source) : source.getBaselineDigest(token);
		});
		const baselineDigest = committedDigest ? { digest: committedDigest } : storedDigest;
		return {
			source,
			token,
			baselineDigest,
			status: baselineDigest.digest === currentDigests[index].digest ? "current" : "moved"
		};
	})).catch(toUserError);
	const syncedStatuses = await compareSources("synced");
	const verifiedStatuses = getBaselineKinds(binding).includes("verified") ? await compareSources("verified") : [];
	const emptySourceWarnings = binding.sources.filter((source) => isPathSource(source) && source.change_detection !== "none").filter(({ name }) => (currentDigests[monitoredSources.findIndex((source) => source.name === name)]?.digest ?? EMPTY_DIGEST) === EMPTY_DIGEST).map(({ name }) => describeEmptySource(binding.id, name));
	const newlyLostStatuses = (syncedStatuses instanceof UserError ? [] : syncedStatuses).filter(({ source, token, baselineDigest }) => baselineDigest?.digest === "unknown" && !cachedDigests[getDigestKey(source, token)]);
	return {
		synced: syncedStatuses,
		verified: verifiedStatuses,
		digests,
		sourcesDigest: computeDigest(currentDigests.map(({ digest }) => digest).join()),
		diagnostics: [...emptySourceWarnings, ...newlyLostStatuses.map((status) => describeLostBaseline(binding.id, status))]
	};
}
function describeEmptySource(bindingId, sourceName) {
	return createDiagnostic("warning", `${getBindingFilePath(bindingId)}: source "${sourceName}" covers no file. Its scope needs an "allow" pattern, written from the pointer.`);
}
function describeLostBaseline(bindingId, { source, token }) {
	const cause = source.repository ? `its baseline ${token} is no longer on the remote, as after a force-push or a squash merge` : "the content at its mtime baseline is not on record";
	return createDiagnostic("warning", `${bindingId}, source "${source.name}": ${cause}. Everything in scope counts as changed until a sync advances.`);
}
async function listChanges(statuses, disposedPaths = new Set()) {
	const changeSets = [];
	const lostStatuses = [];
	for (const sourceStatus of statuses) {
		const { source, token, baselineDigest, status } = sourceStatus;
		if (token === void 0 || !baselineDigest) continue;
		changeSets.push(await source.listChangesSince(token, baselineDigest));
		if (status !== "moved" || !source.repository) continue;
		if (baselineDigest.digest === "unknown" || (await source.repository.compareBaselines([token])).get(token) === "gone") lostStatuses.push(sourceStatus);
	}
	const changes = createEmptyChanges();
	for (const changeKind of [
		"added",
		"modified",
		"deleted"
	]) changes[changeKind] = sortUniqueStrings(changeSets.flatMap((changeSet) => changeSet[changeKind]).filter((path) => !disposedPaths.has(path)));
	return {
		changes,
		lostSources: lostStatuses
	};
}
async function listSourceFiles({ sources }) {
	const fileLists = await Promise.all(sources.map((source) => source.listFiles()));
	return fileLists.length > 1 ? sortUniqueStrings(fileLists.flat()) : fileLists[0] ?? [];
}
// src/state/migrate.ts
const pairStatesSchema = record(string(), looseObject({
	fruitless: optional(object({
		count: number(),
		inputs: string()
	})),
	learned: optional(unknown())
}));
const format1Schema = looseObject({
	pairs: pairStatesSchema,
	holds: array(looseObject({ before: pairStatesSchema }))
});
function migratePairStates(pairs) {
	const migratedEntries = Object.entries(pairs).map(([key, { fruitless, learned: baselines, ...pairState }]) => {
		const [sources, content, findings, declaration] = fruitless?.inputs.split(" ") ?? [];
		const inputs = {
			sources,
			content,
			findings,
			declaration
		};
		return [key, {
			...pairState,
			fruitless: fruitless && {
				count: fruitless.count,
				...inputs
			},
			baselines
		}];
	});
	return Object.fromEntries(migratedEntries);
}
function migrateFormat1(fileName, storedJson, getRotations) {
	const legacyState = validateJson(fileName, storedJson, format1Schema);
	const pairs = migratePairStates(legacyState.pairs);
	for (const key of Object.keys(pairs).filter((pairKey) => pairKey.endsWith("#build"))) {
		const rotation = getRotations(getPairBinding(key)).rotations[ROTATION_BUILD_FILES];
		if (rotation) pairs[key].declined = rotation.order.slice(0, rotation.cursor);
	}
	const holds = legacyState.holds.map((hold) => ({
		...hold,
		status: "pending",
		wrote: [],
		before: migratePairStates(hold.before)
	}));
	return {
		...legacyState,
		pairs,
		holds,
		unserved: {},
		days: {}
	};
}
const INGEST_DIRECTORY = `${CACHE_DIRECTORY}/ingest`;
const CURSOR_FILE = `${INGEST_DIRECTORY}/ingest-cursor.json`;
const BACKOFF_FILE = `${INGEST_DIRECTORY}/ingest-backoff.json`;
const RAN_ONCE_FILE = `${INGEST_DIRECTORY}/ingest-one-shot-runs.json`;
const LOOP_FILE = `${INGEST_DIRECTORY}/memstead-loop.json`;
const SCHEDULER_FILES = [
	CURSOR_FILE,
	BACKOFF_FILE,
	RAN_ONCE_FILE,
	LOOP_FILE
];
const MAX_STATE_MEGABYTES = 256;
const getRotationsPath = (binding) => `${INGEST_DIRECTORY}/refinement/${binding}.json`;
const BINDING_PATH_PATTERN = /^(?:\.memstead\/state\/findings|\.memstead\.cache\/ingest\/refinement)\/(.+)\.json$|\/source-cursor\/(.+)\//s;
function getOwningBinding(path) {
	const [, bindingFromFileName, bindingFromDirectory] = BINDING_PATH_PATTERN.exec(path) ?? [];
	const binding = bindingFromFileName ?? bindingFromDirectory;
	return binding?.includes("/") ? binding : "";
}
function readStateFiles(root) {
	const paths = [CACHE_DIRECTORY, FINDINGS_DIRECTORY].flatMap((directory) => listFiles((0, node_path.join)(root, directory)).map((path) => `${directory}/${path}`)).filter((path) => !path.endsWith("/.gitignore") && !path.endsWith(".tmp"));
	const files = {};
	let totalBytes = 0;
	for (const path of paths) {
		totalBytes += (0, node_fs.statSync)(`${root}/${path}`).size;
		if (totalBytes > MAX_STATE_MEGABYTES * 1048576) throw new UserError(`The state passes its limit of ${MAX_STATE_MEGABYTES} MB at ${path}. Keep large files out of ${CACHE_DIRECTORY}.`);
		files[path] = (0, node_fs.readFileSync)(`${root}/${path}`);
	}
	return files;
}
const parseCache = new WeakMap();
function parseFileCached(files, path, schema) {
	const bytes = files?.[path];
	if (!bytes) return void 0;
	if (!parseCache.has(bytes)) parseCache.set(bytes, parseJson(path, bytes, schema));
	return parseCache.get(bytes);
}
const parseRotations = (files, binding) => parseFileCached(files, getRotationsPath(binding), rotationsSchema) ?? {
	verify_runs: 0,
	rotations: {}
};
const parseStoredFindings = (files, binding) => parseFileCached(files, getFindingsPath(binding), findingsSchema) ?? { batches: [] };
const encodeRotations = ({ verify_runs, rotations }) => encodeJson({
	verify_runs,
	rotations: sortRecordByKey(rotations)
});
const createCorruptFileWarning = ({ cause }) => createDiagnostic("warning", `A damaged state file was reset: ${cause}`);
function groupFilesByBinding(files) {
	const filesByBinding = {};
	const diagnostics = [];
	for (const [path, bytes] of Object.entries(files)) {
		if (SCHEDULER_FILES.includes(path)) continue;
		const owner = getOwningBinding(path);
		const parseFile = path === getRotationsPath(owner) ? parseRotations : path === getFindingsPath(owner) ? parseStoredFindings : void 0;
		const content = catchUserError(() => parseFile?.(files, owner));
		if (content instanceof UserError) diagnostics.push(createCorruptFileWarning(content));
		else filesByBinding[owner] = Object.assign(filesByBinding[owner] ?? {}, { [path]: bytes });
	}
	return {
		files: filesByBinding,
		diagnostics
	};
}
function getFormatVersion(files) {
	const storedJson = catchUserError(() => parseFileCached(files, LOOP_FILE, formatSchema));
	return storedJson instanceof UserError ? 0 : storedJson?.format ?? 0;
}
function decodeLoopFile(files, filesByBinding) {
	const storedJson = parseFileCached(files, LOOP_FILE, formatSchema);
	if (!storedJson) return void 0;
	const migratedJson = storedJson.format === 1 ? migrateFormat1(LOOP_FILE, storedJson, (bindingId) => parseRotations(filesByBinding[bindingId], bindingId)) : storedJson;
	return validateJson(LOOP_FILE, migratedJson, loopStateSchema);
}
function decodeState(files) {
	if (getFormatVersion(files) > 3) throw new UserError(`${LOOP_FILE} has format ${getFormatVersion(files)}, from a newer memstead-loop; this release reads up to format 3. It was left as it is. Use the newer release in every workflow.`);
	const { files: filesByBinding, diagnostics } = groupFilesByBinding(files);
	const loopState = catchUserError(() => decodeLoopFile(files, filesByBinding));
	const cursor = catchUserError(() => parseFileCached(files, CURSOR_FILE, cursorSchema));
	const backoff = catchUserError(() => parseFileCached(files, BACKOFF_FILE, backoffSchema));
	const ranOnce = catchUserError(() => parseFileCached(files, RAN_ONCE_FILE, ranOnceSchema));
	const discardError = (value) => value instanceof UserError ? void 0 : value;
	return {
		state: {
			...createEmptyState(),
			...discardError(loopState),
			cursor: discardError(cursor) ?? {},
			backoff: Object.fromEntries(Object.entries(discardError(backoff) ?? {}).filter(([key]) => key.includes("#"))),
			ranOnce: discardError(ranOnce) ?? {},
			files: filesByBinding
		},
		diagnostics: [...[
			loopState,
			cursor,
			backoff,
			ranOnce
		].filter((parseResult) => parseResult instanceof UserError).map(createCorruptFileWarning), ...diagnostics]
	};
}
function encodeState({ cursor, backoff, ranOnce, files, ...loopState }) {
	const serializeJson = (value) => Buffer.from(JSON.stringify(value));
	return Object.assign({}, ...Object.values(files), {
		[CURSOR_FILE]: serializeJson(cursor),
		[BACKOFF_FILE]: serializeJson(sortRecordByKey(backoff)),
		[RAN_ONCE_FILE]: serializeJson(sortRecordByKey(ranOnce)),
		[LOOP_FILE]: serializeJson({
			format: 3,
			...loopState
		})
	});
}
// src/status/brief-size.ts
const MAX_BRIEF_CONTENT_BYTES = 6e4;
const PREVIEW_BYTES = 4e3;
function countBatches(fileSizes, batchSize) {
	let batchCount = 0;
	let remainingFileCount = 0;
	let remainingBytes = 0;
	for (const size of fileSizes) {
		const isOversized = size + 300 > MAX_BRIEF_CONTENT_BYTES;
		const requiredBytes = (isOversized ? PREVIEW_BYTES : size) + 300;
		if (remainingFileCount <= 0 || requiredBytes > remainingBytes) {
			batchCount++;
			remainingFileCount = Math.min(batchSize, 200);
			remainingBytes = MAX_BRIEF_CONTENT_BYTES;
		}
		remainingFileCount--;
		remainingBytes -= requiredBytes;
		if (isOversized) batchCount += Math.ceil((size - PREVIEW_BYTES) / MAX_BRIEF_CONTENT_BYTES);
	}
	return batchCount;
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
function canContainCredentials(path) {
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
function isOverReviewThreshold(size, reviewedSize) {
	return size - reviewedSize > Math.max(reviewedSize, MIN_GROWTH_BYTES);
}
// src/status/unavailable-files.ts
async function listUncommittedFiles({ repository, scope }) {
	if (!repository || !scope) return [];
	const getScopePath = (path) => getRelativePath(scope.base, (0, node_path.join)(repository.root, path));
	return (await repository.listUncommittedFiles((path, isSubmodule) => scope.findArtifactInScope(getScopePath(path), isSubmodule) !== void 0)).map((path) => scope.toArtifact(getScopePath(path)));
}
async function listUnavailableFiles({ sources, advance }) {
	const [lfsPointers, ...uncommittedPaths] = await Promise.all([listLfsPointers(sources), ...sources.map(listUncommittedFiles)]);
	const unavailableFiles = new Map();
	for (const path of uncommittedPaths.flat()) unavailableFiles.set(path, "uncommitted");
	for (const path of lfsPointers) if (!isExcluded(advance, path)) unavailableFiles.set(path, "lfs-pointer");
	return unavailableFiles;
}
function addSetAsideFiles(unavailableFiles, setAsidePaths) {
	return new Map([...setAsidePaths.map((path) => [path, "set-aside"]), ...unavailableFiles]);
}
function createUnavailableMatcher(unavailableFiles, sources) {
	const ancestors = new Set([...unavailableFiles.keys()].flatMap(listAncestors));
	return (artifact) => {
		const path = getArtifactPath(artifact);
		return [path, ...sources.flatMap(({ scope }) => scope?.toArtifact(path) ?? [])].some((candidate) => ancestors.has(candidate) || listAncestors(candidate).some((parent) => unavailableFiles.has(parent)));
	};
}
function describeUnavailableFiles(unavailableFiles) {
	const paths = [...unavailableFiles.keys()];
	const lfsPointers = paths.filter((path) => unavailableFiles.get(path) === "lfs-pointer");
	const uncommittedPaths = paths.filter((path) => unavailableFiles.get(path) === "uncommitted");
	return [lfsPointers.length > 0 && describeLfsPointers(lfsPointers), uncommittedPaths.length > 0 && `There are uncommitted changes in ${formatTruncatedList(uncommittedPaths)}. Commit or revert them.`].filter(Boolean).join(" ");
}
function createUnavailableWarnings(binding, unavailableFiles) {
	const description = describeUnavailableFiles(unavailableFiles);
	return description ? [createDiagnostic("warning", `${binding} leaves files out. ${description}`)] : [];
}
// src/status/backlog.ts
const MAX_SAMPLE_SIZE = 400;
async function listPendingChanges(root, { synced: syncStatuses, advance, sources }) {
	const { changes, lostSources } = await listChanges(throwIfError(syncStatuses), advance.disposed);
	const changedPaths = new Set(Object.values(changes).flat());
	const isInScope = (path) => sources.some((source) => isPathInSource(source, path));
	for (const path of advance.reopened.filter((reopenedPath) => !changedPaths.has(reopenedPath) && isInScope(reopenedPath))) changes[(0, node_fs.existsSync)((0, node_path.join)(root, path)) ? "modified" : "deleted"].push(path);
	return {
		changes,
		lostSources
	};
}
async function classifyFiles(workspace, status) {
	const files = await listSourceFiles(status);
	const isAnchored = await readCoverage(workspace, status.binding);
	const unanchoredFiles = files.filter((file) => !isAnchored(file));
	return {
		files,
		unanchored: unanchoredFiles,
		uncovered: unanchoredFiles.filter((file) => !isExcluded(status.advance, file))
	};
}
async function listUncoveredFiles({ workspace, policy, canStart }, status, state) {
	const { binding, synced: syncStatuses, advance } = status;
	const { files, uncovered: uncoveredFiles } = await classifyFiles(workspace, status);
	const partiallyReadFiles = files.filter((file) => getPartKey(file, "file") in advance.dispositions);
	const pendingFiles = [...uncoveredFiles, ...partiallyReadFiles.filter((file) => !isAutomaticallyExcluded(file))];
	const unavailableFiles = pendingFiles.length > 0 ? addSetAsideFiles(await listUnavailableFiles(status), status.setAsidePaths) : new Set();
	const { added: addedFiles } = (await listChanges(binding.operations.sync?.trigger === "loop" && policy.filter === "any" && canStart.includes("sync") ? throwIfError(syncStatuses).filter((sourceStatus) => sourceStatus.status === "moved") : [], advance.disposed)).changes;
	const assignedFiles = new Set([...state.pairs[getPairKey(binding.id, "build")]?.declined ?? [], ...addedFiles]);
	for (const file of partiallyReadFiles) assignedFiles.delete(file);
	const unassignedFiles = pendingFiles.filter((file) => !assignedFiles.has(file));
	return {
		files,
		uncovered: new Set(uncoveredFiles),
		unserved: new Set(unassignedFiles.filter((file) => !unavailableFiles.has(file))),
		waitingPaths: unassignedFiles.filter((file) => unavailableFiles.has(file))
	};
}
function estimateBuildRuns(root, { binding }, uncoveredFiles) {
	const { build } = binding.operations;
	if (build?.mode !== "discovery") return void 0;
	const sampleInterval = Math.ceil(uncoveredFiles.length / MAX_SAMPLE_SIZE);
	const sample = uncoveredFiles.filter((_, index) => index % sampleInterval === 0);
	const sizes = sample.map((file) => (0, node_fs.lstatSync)((0, node_path.join)(root, file), { throwIfNoEntry: false })?.size ?? 0);
	return Math.ceil(countBatches(sizes, build.batch_size) * uncoveredFiles.length / Math.max(sample.length, 1));
}
async function measureBacklog(workspace, status, anchors) {
	const { sources, synced: syncStatuses } = status;
	const { files, unanchored: unanchoredFiles, uncovered: uncoveredFiles } = await classifyFiles(workspace, status);
	const movedSources = (syncStatuses instanceof UserError ? [] : syncStatuses).filter((sourceStatus) => sourceStatus.status === "moved");
	const changedPaths = movedSources.length > 0 ? Object.values((await listPendingChanges(workspace.root, {
		...status,
		synced: movedSources
	})).changes).flat() : [];
	const lfsPointers = await listLfsPointers(sources);
	const staleAnchors = anchors?.filter((anchor) => isStaleAnchor(anchor) && !lfsPointers.has(getArtifactPath(anchor.artifact))).filter((anchor) => sources.some(({ scope }) => scope?.containsAnchor(anchor)));
	return {
		openWork: {
			files: files.length,
			covered: files.length - unanchoredFiles.length,
			excluded: unanchoredFiles.length - uncoveredFiles.length,
			pending: changedPaths.length + movedSources.filter(({ source }) => source.mem !== void 0 || changedPaths.length === 0).length,
			stale: staleAnchors && new Set(staleAnchors.map((anchor) => anchor.entity_id)).size,
			buildRuns: estimateBuildRuns(workspace.root, status, uncoveredFiles),
			staleAnchors: staleAnchors?.length
		},
		uncovered: uncoveredFiles
	};
}
// src/status/binding-status.ts
const getSourceStatuses = (comparison, operation) => throwIfError(operation === "verify" ? comparison.verified : comparison.synced);
// src/memstead/anchor-index.ts
var AnchorIndex = class AnchorIndex {
	anchors;
	anchorsByAncestor = new Map();
	treeAnchorsByPath = new Map();
	constructor(anchors) {
		this.anchors = anchors;
		for (const anchor of anchors) {
			const paths = new Set([anchor.path, anchor.reached]);
			for (const path of new Set([...paths].flatMap(listAncestors))) appendToGroup(this.anchorsByAncestor, path, anchor);
			for (const path of anchor.grain === "tree" ? paths : []) appendToGroup(this.treeAnchorsByPath, path, anchor);
		}
	}
	static async read(workspace, bindingScope, changedPaths, anchorsOverride) {
		const { root } = workspace;
		const affectedPaths = new Set([...changedPaths].flatMap(listAncestors));
		const resolveLinks = createLinkResolver(root);
		const isExistingOrChanged = (path) => affectedPaths.has(path) || (0, node_fs.existsSync)((0, node_path.join)(root, path)) || affectedPaths.has(resolveLinks(path));
		let memLocations;
		const resolvePaths = (anchor) => {
			const declaredPath = getArtifactPath(anchor.artifact);
			if (!isPathAnchor(anchor)) {
				memLocations ??= locateMems(workspace);
				return {
					...anchor,
					path: declaredPath,
					reached: findEntityFile(memLocations, declaredPath) ?? declaredPath
				};
			}
			const path = resolveAnchorPath(anchor, declaredPath, bindingScope, isExistingOrChanged);
			return {
				...anchor,
				path,
				reached: resolveLinks(path)
			};
		};
		const anchors = anchorsOverride ?? await readAnchors(workspace, bindingScope.destination_mem);
		return new AnchorIndex(anchors.filter(({ grain }) => grain !== "url").map(resolvePaths));
	}
	select(targets) {
		const keys = new Set(targets.map(getTargetKey));
		return this.anchors.filter((anchor) => keys.has(getTargetKey(anchor)));
	}
	findByPaths(paths) {
		return new Set(paths.flatMap((path) => this.findByPath(path)));
	}
	findByPath(path) {
		const treeAnchors = this.treeAnchorsByPath.size > 0 ? listAncestors(path).flatMap((directory) => this.treeAnchorsByPath.get(directory) ?? []) : [];
		return [...new Set([...this.anchorsByAncestor.get(path) ?? [], ...treeAnchors])];
	}
};
// src/memstead/mentions.ts
const NAME_SEPARATOR = /[\s`'"()[\]<>{},;:#|*]+/;
const listPathSuffixes = (path) => path.split("/").map((_, index, segments) => segments.slice(index).join("/"));
function indexMentions(entities, existingPaths) {
	const entityIdsByName = new Map();
	for (const [id, text] of entities) {
		const names = text.split(NAME_SEPARATOR).map((token) => token.replace(/^\.\/|[.?!]{1,3}$/g, ""));
		for (const name of new Set(names)) appendToGroup(entityIdsByName, name, id);
	}
	const existingSuffixes = new Set([...new Set(existingPaths.flatMap(listAncestors))].flatMap(listPathSuffixes));
	const findMentioningEntities = (name) => NAME_SEPARATOR.test(name) ? [...entities].flatMap(([id, text]) => text.includes(name) ? id : []) : entityIdsByName.get(name) ?? [];
	return (deletedPath) => {
		const listUnambiguousSuffixes = (paths) => paths.flatMap(listPathSuffixes).filter((name) => !existingSuffixes.has(name));
		const directoryNames = listUnambiguousSuffixes(listAncestors(node_path.posix.dirname(deletedPath))).flatMap((directory) => [`${directory}/`, ...directory.includes("/") ? [directory] : []]);
		return [...new Set([...listUnambiguousSuffixes([deletedPath]), ...directoryNames].flatMap(findMentioningEntities))];
	};
}
// src/sources/pins.ts
async function readTreeHashes(root, sources, anchors) {
	const sourceNames = new Set(anchors.flatMap(({ grain, source }) => grain === "tree" && source || []));
	const filesByTree = new Map();
	for (const source of sources.filter(({ name }) => sourceNames.has(name))) for (const file of await source.listFiles()) for (const directory of listAncestors(file).slice(1)) appendToGroup(filesByTree, `${source.name}\0${directory}`, file);
	const hashes = new Map();
	return ({ source }, directory) => {
		const key = `${source}\0${directory}`;
		if (!hashes.has(key) && sources.some(({ name }) => name === source)) hashes.set(key, hashTree(sortUniqueStrings(filesByTree.get(key) ?? []), (file) => hashFile((0, node_path.join)(root, file))));
		return hashes.get(key);
	};
}
async function readPins({ root }, { anchors }, sources) {
	const getTreeHash = await readTreeHashes(root, sources, anchors.filter((anchor) => anchor.hash_source === "author"));
	const hashes = new Map();
	return (anchor, file) => {
		const { hash, hash_source, grain, path } = anchor;
		if (hash_source !== "author" || !hash) return false;
		if (grain === "tree") return (file === void 0 || sources.some((source) => source.name === anchor.source && isPathInSource(source, file))) && hash === getTreeHash(anchor, path);
		if (!hashes.has(path)) hashes.set(path, hashFile((0, node_path.join)(root, path)));
		return hash === hashes.get(path);
	};
}
// src/status/changes.ts
const getChangePaths = ({ path, from: previousPath }) => previousPath ? [previousPath, path] : [path];
async function dropRepairedFindings(workspace, bindingSources, findings) {
	const isAnchored = await readCoverage(workspace, bindingSources.binding);
	const isOnAnchor = ({ target }) => target.kind === "anchor" && !isUrl(target.artifact);
	const anchorIndex = findings.some(isOnAnchor) ? await AnchorIndex.read(workspace, bindingSources.binding, []) : void 0;
	const isPinned = anchorIndex && await readPins(workspace, anchorIndex, bindingSources.sources);
	const unpinnedTargetKeys = new Set(anchorIndex?.anchors.flatMap((anchor) => isPinned?.(anchor) ? [] : getTargetKey(anchor)));
	return findings.filter((finding) => finding.class === "uncovered" ? !isAnchored(finding.target.artifact) : !isOnAnchor(finding) || unpinnedTargetKeys.has(getTargetKey(finding.target)));
}
function listDiffableSources(status, lostSources) {
	return throwIfError(status.synced).flatMap((sourceStatus) => {
		const { repository, scope } = sourceStatus.source;
		return repository && scope && sourceStatus.token && sourceStatus.status === "moved" && !lostSources.includes(sourceStatus) ? {
			repository,
			scope,
			baseline: sourceStatus.token
		} : [];
	});
}
async function findRenames(diffableSources, changes) {
	const deletedPaths = new Set(changes.deleted);
	const addedPaths = new Set(changes.added);
	const renames = new Map();
	for (const { repository, scope, baseline } of deletedPaths.size * addedPaths.size > 0 ? diffableSources : []) {
		const getArtifact = (path) => scope.toArtifact(getRelativePath(scope.base, (0, node_path.join)(repository.root, path)));
		for (const { from: previousPath, to: newPath, exact: isExactRename } of await repository.readRenames(baseline)) {
			if (isAutomaticallyExcluded(getArtifact(newPath))) continue;
			if (addedPaths.has(getArtifact(newPath)) && deletedPaths.has(getArtifact(previousPath))) renames.set(getArtifact(newPath), {
				from: getArtifact(previousPath),
				exact: isExactRename
			});
		}
	}
	return renames;
}
function getRepositoryPath({ repository, scope }, artifact) {
	return getRelativePath(repository.root, (0, node_path.join)(scope.base, scope.fromArtifact(artifact)));
}
function findSource(diffableSources, paths) {
	return diffableSources.find(({ scope }) => paths.every((path) => scope.findArtifactInScope(scope.fromArtifact(path))));
}
async function readFileSizes(root, diffableSources, paths) {
	const sizes = new Map();
	for (const path of paths.filter((path) => !findSource(diffableSources, [path]))) sizes.set(path, { after: (0, node_fs.lstatSync)((0, node_path.join)(root, path), { throwIfNoEntry: false })?.size });
	for (const source of diffableSources) {
		const artifacts = new Map(paths.map((path) => [getRepositoryPath(source, path), path]));
		const changedSizes = await source.repository.readChangedSizes(source.baseline, [...artifacts.keys()]);
		for (const [path, size] of changedSizes) sizes.set(artifacts.get(path), size);
	}
	return sizes;
}
function isInGitSource({ sources }, path) {
	return sources.some((source) => source.repository && isPathInSource(source, path));
}
async function sortChangesByAge(status, lostSources, changes) {
	const ranks = new Map();
	for (const { repository, scope, baseline } of changes.length > 1 ? listDiffableSources(status, lostSources) : []) for (const [rank, path] of (await repository.listPathsByAge(baseline)).entries()) ranks.set(scope.toArtifact(getRelativePath(scope.base, (0, node_path.join)(repository.root, path))), rank);
	const reopenedPaths = new Set(status.advance.reopened);
	return changes.toSorted((a, b) => Number(reopenedPaths.has(a.path)) - Number(reopenedPaths.has(b.path)) || (ranks.get(a.path) ?? 0) - (ranks.get(b.path) ?? 0));
}
async function classifyChanges(workspace, status) {
	const { root } = workspace;
	const { binding, advance } = status;
	const { changes, lostSources } = await listPendingChanges(root, status);
	const diffableSources = listDiffableSources(status, lostSources);
	const renames = await findRenames(diffableSources, changes);
	const anchorIndex = await AnchorIndex.read(workspace, binding, Object.values(changes).flat());
	const isPinned = await readPins(workspace, anchorIndex, status.sources);
	const findMentioningEntities = changes.deleted.length > 0 ? indexMentions(await readEntities(workspace, binding.destination_mem), await listSourceFiles(status)) : () => [];
	const reopenedPaths = new Set(advance.reopened);
	const unavailableFiles = await listUnavailableFiles(status);
	for (const path of changes.deleted) if ((0, node_fs.existsSync)((0, node_path.join)(root, path)) && (0, node_fs.lstatSync)((0, node_path.join)(root, path)).isFile() && isInGitSource(status, path) && anchorIndex.findByPath(path).length > 0) unavailableFiles.set(path, "uncommitted");
	const sizes = await readFileSizes(root, diffableSources, [...Object.values(changes).flat().filter((path) => advance.excluded.has(path)), ...renames.keys()]);
	function measureGrowth(path, previousPath = path) {
		const excludedPath = [path, previousPath].find((candidate) => advance.excluded.has(candidate));
		const size = sizes.get(path)?.after;
		if (excludedPath === void 0 || size === void 0 || isAutomaticallyExcluded(path)) return {};
		const reviewedSize = getReviewedSize(advance, excludedPath) ?? sizes.get(excludedPath)?.before ?? 0;
		const needsReview = isOverReviewThreshold(size, reviewedSize);
		return {
			needsReview,
			reviewedSize: needsReview ? size : size > reviewedSize ? reviewedSize : void 0
		};
	}
	function findHistory(path, previousPath, kind) {
		const paths = getChangePaths({
			path,
			from: previousPath
		});
		const source = findSource(diffableSources, paths);
		if (!source || previousPath && reopenedPaths.has(path)) return void 0;
		const oldPath = previousPath ?? path;
		const isNew = kind === "added" && !previousPath;
		const baseline = reopenedPaths.has(oldPath) ? getAcceptedCommit(advance, oldPath) : !isNew && source.baseline;
		if (!baseline) return void 0;
		return {
			repository: source.repository,
			baseline,
			paths: paths.map((path) => getRepositoryPath(source, path))
		};
	}
	function describeChange(path, kind) {
		const { from: previousPath, exact: isExactRename } = renames.get(path) ?? {};
		const paths = getChangePaths({
			path,
			from: previousPath
		});
		const anchors = [...anchorIndex.findByPaths(paths)];
		const removedPath = kind === "deleted" ? path : previousPath;
		const mentioningEntities = removedPath ? findMentioningEntities(removedPath) : [];
		const canFollow = (anchor) => anchor.grain === "tree" || !isHashedAnchor(anchor) || (anchor.path === path ? isPinned(anchor) : anchor.hash === hashFile((0, node_path.join)(root, path)));
		const { needsReview, reviewedSize } = measureGrowth(path, previousPath);
		const isStillExcluded = !needsReview && paths.some((changedPath) => advance.excluded.has(changedPath));
		const canSkipReading = anchors.length > 0 ? anchors.every((anchor) => isPinned(anchor, path)) : kind === "deleted" || isStillExcluded;
		const hasRevertedTreeChange = paths.some((changedPath) => reopenedPaths.has(changedPath)) && anchors.some(({ grain }) => grain === "tree");
		const isMove = isExactRename === true && !isTruncatedByEngine(path) && anchors.every(canFollow);
		const isAutomatic = isAutomaticallyExcluded(path);
		const hasDirectAnchor = anchors.some(({ grain }) => grain !== "tree");
		const isAvailable = !paths.some((changedPath) => unavailableFiles.has(changedPath));
		const needsContent = !isAvailable && !isAutomatic && !(isStillExcluded && anchors.length === 0 && !previousPath);
		const isFree = isAutomatic || !needsContent && mentioningEntities.length === 0 && !hasRevertedTreeChange && (canSkipReading || isMove);
		const isWaiting = needsContent || !isFree && status.setAsidePaths.includes(path);
		const changesTreeHash = isAutomatic && isAvailable && anchors.length > 0 && !hasDirectAnchor;
		return {
			path,
			from: previousPath,
			how: previousPath ? "renamed" : kind,
			get history() {
				return findHistory(path, previousPath, kind);
			},
			entities: [...new Set([...anchors.map(({ entity }) => entity.normalize()), ...mentioningEntities])],
			excluded: advance.excluded.has(path) && !needsReview && !hasDirectAnchor,
			free: isFree,
			needsAccept: isFree && (previousPath !== void 0 || changesTreeHash),
			isWaiting,
			reviewedSize
		};
	}
	const renamedPaths = new Set([...renames.values()].map(({ from: previousPath }) => previousPath));
	return {
		changes,
		lostSources,
		files: [
			"modified",
			"deleted",
			"added"
		].flatMap((kind) => changes[kind].flatMap((path) => renamedPaths.has(path) ? [] : describeChange(path, kind))),
		index: anchorIndex,
		isPinned,
		unavailable: addSetAsideFiles(unavailableFiles, status.setAsidePaths)
	};
}
function hasMovedMem({ synced: syncStatuses }) {
	return throwIfError(syncStatuses).some(({ status, source }) => status === "moved" && source.mem !== void 0);
}
async function summarizeChanges(workspace, status) {
	const classifiedChanges = await classifyChanges(workspace, status);
	const { files, unavailable: unavailableFiles } = classifiedChanges;
	const waitingPaths = files.filter(({ isWaiting }) => isWaiting).map(({ path }) => path);
	const pathsToRead = files.filter(({ free: isFree, isWaiting }) => !isFree && !isWaiting).map(({ path }) => path);
	const isAllAutomatic = files.length > 0 && files.every(({ path }) => isAutomaticallyExcluded(path));
	return {
		freeSync: planFreeSync(workspace, status, classifiedChanges),
		pathsToRead,
		waitingPaths,
		unavailable: unavailableFiles,
		canSkipAgent: pathsToRead.length === 0 && !hasMovedMem(status) && (waitingPaths.length > 0 || isAllAutomatic)
	};
}
function planFreeSync(workspace, status, { files, lostSources, index: anchorIndex, isPinned }) {
	if (hasMovedMem(status) || lostSources.length > 0 || !files.every(({ free: isFree, isWaiting }) => isFree || isWaiting)) return false;
	if (files.some(({ isWaiting }) => isWaiting) && !files.some(({ needsAccept }) => needsAccept)) return false;
	const paths = files.flatMap(getChangePaths);
	const explainedPaths = new Set([...paths, ...[...anchorIndex.findByPaths(paths)].map((anchor) => getArtifactPath(anchor.artifact))]);
	const isExplained = status.findings.every(({ target }) => target.kind !== "mention" && explainedPaths.has(getArtifactPath(target.artifact)));
	const shouldUpdateAnchor = (anchor) => !(0, node_fs.existsSync)((0, node_path.join)(workspace.root, anchor.path)) || isHashedAnchor(anchor) && !isPinned(anchor);
	const shouldUpdateAnchors = files.some(({ needsAccept, path, from: previousPath = path }) => needsAccept && anchorIndex.findByPath(previousPath).some(shouldUpdateAnchor));
	return isExplained && (shouldUpdateAnchors ? "anchors" : "baseline");
}
// src/memstead/clone-hashes.ts
function listHashedFiles(workspace, bindingScope, source, tree) {
	const scope = new Scope(workspace.root, source, bindingScope.deny_paths, createMemsteadFileMatcher(workspace));
	const allowMatchers = source.scope.filter(({ mode }) => mode === "allow").map(({ path }) => compileGlob(path));
	return listFiles((0, node_path.join)(workspace.root, tree), (name) => name === ".git").map((file) => scope.fromArtifact((0, node_path.join)(tree, file))).filter((path) => allowMatchers.some((isAllowed) => isAllowed(path)) && scope.findArtifactInScope(path) !== void 0).map((path) => scope.toArtifact(path)).sort(compareText);
}
async function listCloneFiles(repository, includesUntracked) {
	const trackedFiles = await listCheckoutFiles(repository, ["tracked-with-submodules"]);
	const untrackedFiles = includesUntracked ? await listCheckoutFiles(repository, ["untracked"]) : [];
	return new Set([...trackedFiles, ...untrackedFiles].map((path) => (0, node_path.join)(repository, path).normalize()));
}
async function listLocalOnlyTrees(root, bindingScope, trees, includesUntracked = false) {
	const shouldIncludeUntracked = includesUntracked || bindingScope.sources.some((source) => source.change_detection === "mtime");
	const listings = new Map();
	const localOnlyTrees = new Set();
	for (const tree of new Set(trees)) {
		const directory = resolveRealPath((0, node_path.join)(root, tree));
		const repository = (0, node_fs.existsSync)(directory) && findRepository(directory);
		if (!repository || repository === directory) continue;
		const files = listings.get(repository) ?? [...await listCloneFiles(repository, shouldIncludeUntracked)];
		listings.set(repository, files);
		const path = directory.normalize();
		const prefix = (0, node_path.join)(directory, "/").normalize();
		if (files.some((file) => (file === path || file.startsWith(prefix)) && (0, node_fs.existsSync)(file))) continue;
		if ((await listIgnoredPaths(repository, [`./${getRelativePath(repository, directory)}`])).length === 0) localOnlyTrees.add(tree);
	}
	return localOnlyTrees;
}
function createTreeHasher(workspace, includesUntracked) {
	const listings = new Map();
	return async (bindingScope, source, tree) => {
		const declaredDirectory = (0, node_path.join)(workspace.root, tree);
		const directory = resolveRealPath(declaredDirectory);
		const repository = findRepository(directory);
		if (!repository || source.preparation === "code-map") return void 0;
		const shouldIncludeUntracked = includesUntracked || source.change_detection === "mtime";
		const key = `${repository}\0${shouldIncludeUntracked}`;
		const listing = listings.get(key) ?? await listCloneFiles(repository, shouldIncludeUntracked);
		listings.set(key, listing);
		const files = listHashedFiles(workspace, bindingScope, source, tree);
		const toRealPath = (file) => (0, node_path.join)(directory, (0, node_path.relative)(declaredDirectory, (0, node_path.join)(workspace.root, file))).normalize();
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
	for (const anchor of anchors.filter((anchor) => anchor.grain === "tree" && isHashedAnchor(anchor))) {
		const { binding, source } = sources.find(({ source }) => source.name === anchor.source) ?? {};
		if (!binding || !source) continue;
		const tree = getAnchorPath(workspace.root, anchor, binding);
		const key = `${source.name}\0${tree}`;
		if (!hashesByTree.has(key)) hashesByTree.set(key, await hashCloneTree(binding, source, tree));
		const hash = hashesByTree.get(key);
		if (hash) hashes.set(getAnchorIdentity(anchor), hash);
	}
	return hashes;
}
async function readCloneStates(workspace, mem, includesUntracked = false) {
	const { root, bindings } = workspace;
	const anchors = (await readAnchors(workspace, mem)).filter(({ grain }) => grain === "tree");
	const hashedAnchors = anchors.filter(({ hash }) => hash);
	const hashes = await readCloneHashes(workspace, mem, hashedAnchors, includesUntracked);
	const states = new Map();
	for (const anchor of hashedAnchors.filter((anchor) => hashes.has(getAnchorIdentity(anchor)))) {
		const mismatchState = anchor.hash_stability === "unstable" ? "recheck" : "drifted";
		states.set(getTargetKey(anchor), anchor.hash === hashes.get(getAnchorIdentity(anchor)) ? "resolves" : mismatchState);
	}
	const bindingScope = {
		destination_mem: mem,
		sources: bindings.flatMap((binding) => binding.destination_mem === mem ? binding.sources : []),
		reference_mems: [],
		deny_paths: []
	};
	const getPath = (anchor) => getAnchorPath(root, anchor, bindingScope);
	const localOnlyTrees = await listLocalOnlyTrees(root, bindingScope, anchors.map(getPath), includesUntracked);
	for (const anchor of anchors) if (localOnlyTrees.has(getPath(anchor))) states.set(getTargetKey(anchor), "orphaned");
	return states;
}
async function correctTreeStates(workspace, mem, states, includesUntracked = false) {
	if (!states.some(({ grain }) => grain === "tree")) return states;
	const cloneStates = await readCloneStates(workspace, mem, includesUntracked);
	return states.map((row) => ({
		...row,
		state: row.grain === "tree" && cloneStates.get(getTargetKey(row)) || row.state
	}));
}
// src/status/health.ts
const isEngineRequired = ({ binding }, anchor) => Boolean(anchor.span || binding.sources.find(({ name }) => name === anchor.source)?.preparation);
async function compareAnchors({ root }, status, anchors) {
	const hashDirectory = await readTreeHashes(root, status.sources, anchors);
	function getAnchorState(anchor) {
		const path = getAnchorPath(root, anchor, status.binding);
		const absolutePath = (0, node_path.join)(root, path);
		const isTree = anchor.grain === "tree";
		if (!(0, node_fs.existsSync)(absolutePath)) return "orphaned";
		const hash = isHashedAnchor(anchor) && anchor.hash && anchor.hash_stability !== "unstable" && isTree === isDirectory(absolutePath) && (isTree ? hashDirectory(anchor, path) : hashFile(absolutePath));
		return !hash ? "recheck" : hash === anchor.hash ? "resolves" : "drifted";
	}
	return anchors.map((anchor) => ({
		...anchor,
		entity_id: anchor.entity,
		state: getAnchorState(anchor)
	}));
}
async function readAnchorStates(step, { workspace, sources }, status, anchors) {
	if (!anchors.some((anchor) => isEngineRequired(status, anchor))) return compareAnchors(workspace, status, anchors);
	if (!await which("memstead")) return void 0;
	const engine = new Engine(step.root, buildChildEnvironment(step, sources.repositoryRoots), step.options.timeoutMinutes);
	const entities = new Set(anchors.map(({ entity }) => entity));
	return (await correctTreeStates(workspace, status.mem.name, await engine.readAnchorStates(status.mem.name))).filter(({ entity_id }) => entities.has(entity_id));
}
async function hashUncommittedFiles({ host, root }, { sources }) {
	const hashes = [];
	for (const { repository, scope } of host.isRunner ? [] : sources) {
		if (!repository || !scope) continue;
		const getArtifact = scope.createArtifactResolver(repository.root);
		for (const path of await repository.listEditedFiles()) {
			const file = getArtifact(path);
			if (file) hashes.push(file, hashFile((0, node_path.join)(root, file)));
		}
	}
	return hashes;
}
async function listUnlistedFiles({ host, root }, status, anchors) {
	if (host.isRunner) return [];
	const sourceFiles = new Set(await listSourceFiles(status));
	const paths = anchors.filter(({ grain }) => grain !== "tree").map((anchor) => getAnchorPath(root, anchor, status.binding));
	return [...new Set(paths)].filter((path) => !sourceFiles.has(path));
}
async function measureHealth(step, checkout, status, cachedEntry) {
	const { declaration, sourcesDigest, memStatus, sources } = status;
	const baselineStatuses = throwIfError(status.synced).map((sourceStatus) => sourceStatus.status);
	const uncommittedHashes = await hashUncommittedFiles(step, status);
	const digestInputs = [
		declaration,
		sourcesDigest,
		memStatus.content,
		memStatus.bookkeeping,
		baselineStatuses,
		uncommittedHashes
	];
	const hashInputs = (unlistedFiles = []) => computeDigest([digestInputs, unlistedFiles.map((path) => hashFile((0, node_path.join)(step.root, path)))].join());
	if (cachedEntry && cachedEntry.inputs === hashInputs(cachedEntry.unlistedFiles) && !sources.some(({ silent: isUndetectable }) => isUndetectable) && (cachedEntry.health.stale !== void 0 || !await which("memstead"))) return cachedEntry;
	const anchors = (await readBindingAnchors(checkout.workspace, status.binding)).filter(isPathAnchor);
	const anchorStates = await readAnchorStates(step, checkout, status, anchors);
	const { staleAnchors: _, ...health } = (await measureBacklog(checkout.workspace, status, anchorStates)).openWork;
	const unlistedFiles = await listUnlistedFiles(step, status, anchors);
	return {
		inputs: hashInputs(unlistedFiles),
		health,
		unlistedFiles
	};
}
// src/status/set-aside-files.ts
function readFileVersion(root, { declaration }, path) {
	return `${declaration} ${hashFile((0, node_path.join)(root, path))}`;
}
function listSetAsidePaths(root, bindingFiles, state) {
	return OPERATION_KINDS.flatMap((operation) => state.pairs[getPairKey(bindingFiles.binding.id, operation)]?.queue?.isolated ?? []).filter(({ path, setAsideVersion }) => setAsideVersion && setAsideVersion === readFileVersion(root, bindingFiles, path)).map(({ path }) => path);
}
function releaseFilesIfForced({ workspace, policy }, state) {
	if (!policy.force) return state;
	const draft = createDraft(state);
	for (const pair of listPairs(workspace)) {
		const queue = state.pairs[pair.key]?.queue;
		if (queue && !getIneligibleReason(pair, policy)) updatePairState(draft, pair.key, { queue: releaseSetAsideFiles(queue) });
	}
	return draft;
}
// src/status/status.ts
const getCachedDigests = (state, binding) => Object.assign({}, state.digests[binding], ...OPERATION_KINDS.map((operation) => state.pairs[getPairKey(binding, operation)]?.baselines));
async function readFindings(workspace, files, state) {
	const { binding, declaration, advance, memStatus } = files;
	const measurement = state.pairs[getPairKey(binding.id, "verify")]?.measured;
	const engineHash = measurement?.declaration === declaration ? measurement.bindingHash : void 0;
	const findings = listOpenFindings(parseStoredFindings(state.files[binding.id], binding.id), binding, (artifact) => advance.excluded.has(artifact), engineHash).filter(({ target }) => !isAutomaticallyExcluded(getArtifactPath(target.artifact)));
	const isOutdated = measurement && measurement.content !== getContentDigest(state, memStatus);
	if (binding.operations.verify?.trigger !== "loop" || !isOutdated || findings.length === 0) return findings;
	return dropRepairedFindings(workspace, files, findings);
}
async function readBindingStatus(workspace, files, state, cachedDigests) {
	const landedJobIds = [];
	for (const hold of state.holds.filter(({ mem }) => mem === files.mem.name)) if (await isHeldWorkInCheckout(workspace, hold)) landedJobIds.push(hold.job);
	const allFindings = await readFindings(workspace, files, state);
	const setAsidePaths = listSetAsidePaths(workspace.root, files, state);
	const isUnavailable = allFindings.length > 0 ? createUnavailableMatcher(addSetAsideFiles(await listUnavailableFiles(files), setAsidePaths), files.sources) : void 0;
	const findings = allFindings.filter(({ target }) => !isUnavailable?.(target.artifact));
	const waitingFindings = allFindings.filter(({ target }) => isUnavailable?.(target.artifact));
	const comparison = await compareWithBaselines(files, cachedDigests);
	const markReopenedSource = (sourceStatus) => sourceStatus.status === "current" && files.advance.reopened.some((path) => isPathInSource(sourceStatus.source, path)) ? {
		...sourceStatus,
		status: "moved"
	} : sourceStatus;
	const syncStatuses = comparison.synced instanceof UserError ? comparison.synced : comparison.synced.map(markReopenedSource);
	return {
		...files,
		...comparison,
		synced: syncStatuses,
		findings,
		waitingFindings,
		setAsidePaths,
		showsWorkOf: landedJobIds
	};
}
function getPairStatus(bindingStatus, operation) {
	const { sources, reference_mems, operations } = bindingStatus.binding;
	const sourceStatuses = getSourceStatuses(bindingStatus, operation);
	const findings = operation === "verify" ? [] : bindingStatus.findings;
	const identities = findings.map((finding) => `${finding.class} ${finding.target.entity} ${finding.target.artifact}`).sort();
	return {
		mem: {
			...bindingStatus.memStatus,
			showsWorkOf: bindingStatus.showsWorkOf
		},
		declaration: bindingStatus.declaration,
		sources: bindingStatus.sourcesDigest,
		baseline: ["moved", "missing"].find((kind) => sourceStatuses.some((sourceStatus) => sourceStatus.status === kind)) ?? "current",
		findings: {
			count: findings.length,
			digest: findings.length > 0 ? computeDigest(identities.join("\0")) : ""
		},
		oneShot: operation === "build" && operations.build?.mode === "one-shot",
		markedDone: bindingStatus.markedDone,
		syncLoops: operations.sync?.trigger === "loop",
		verifyLoops: operations.verify?.trigger === "loop",
		unserved: 0,
		batchSize: Math.max(operations.build?.batch_size ?? 1, 1),
		listable: sources.every(isPathSource) && reference_mems.length === 0,
		paid: true
	};
}
function formatStartError(operation) {
	if (operation === "verify") return `A verify is due. ${ENGINE_MISSING_MESSAGE}`;
	return `A ${operation} is due and has no command. Set command or ${operation}-command, or narrow operation.`;
}
async function hashUnavailableFiles(bindingStatus) {
	return computeDigest([...(await listUnavailableFiles(bindingStatus)).keys(), ...bindingStatus.setAsidePaths].join("\0"));
}
async function hasEditedFiles({ sources }) {
	return (await Promise.all(sources.map(({ repository }) => repository?.listEditedFiles() ?? []))).some((paths) => paths.length > 0);
}
async function countUnassignedFiles({ host }, checkout, bindingStatus, state) {
	const { binding, declaration, sourcesDigest, memStatus, sources } = bindingStatus;
	const declinedFiles = state.pairs[getPairKey(binding.id, "build")]?.declined;
	const undetectableDigests = await Promise.all(sources.filter(({ silent: isUndetectable }) => isUndetectable).map((source) => source.getCurrentDigest()));
	const digestInputs = [
		declaration,
		sourcesDigest,
		memStatus.content,
		memStatus.bookkeeping,
		checkout.policy.filter,
		declinedFiles
	];
	const inputsDigest = computeDigest(JSON.stringify([
		digestInputs,
		undetectableDigests,
		...bindingStatus.setAsidePaths
	]));
	const cachedEntry = state.unserved[binding.id];
	if (cachedEntry?.inputs === inputsDigest) {
		const { count, unavailable: unavailableDigest } = cachedEntry;
		if (unavailableDigest ? unavailableDigest === await hashUnavailableFiles(bindingStatus) : count === 0 || host.isRunner || !await hasEditedFiles(bindingStatus)) return cachedEntry;
	}
	const { unserved: unassignedFiles, waitingPaths } = await listUncoveredFiles(checkout, bindingStatus, state);
	return {
		inputs: inputsDigest,
		count: unassignedFiles.size,
		unavailable: waitingPaths.length > 0 ? await hashUnavailableFiles(bindingStatus) : void 0
	};
}
async function readChangeSummary({ workspace }, pair, bindingStatus, pairStatus) {
	if (!(pair.operation === "sync" || pair.operation === "build" && !pairStatus.syncLoops && !pairStatus.oneShot) || pairStatus.baseline !== "moved") return void 0;
	return summarizeChanges(workspace, bindingStatus);
}
async function listOpenSetAsidePaths(checkout, { operation }, bindingStatus, state, waitingChanges = []) {
	if (bindingStatus.setAsidePaths.length === 0 || operation === "verify") return [];
	const otherArtifacts = operation === "sync" ? bindingStatus.waitingFindings.map(({ target }) => target.artifact) : (await listUncoveredFiles(checkout, bindingStatus, state)).waitingPaths;
	return bindingStatus.setAsidePaths.filter((path) => [...waitingChanges, ...otherArtifacts].some(createUnavailableMatcher(new Map([[path, "set-aside"]]), bindingStatus.sources)));
}
async function readPair(context, checkout, pair, bindingStatus, state) {
	const { operation } = pair;
	const { stalled: stalledStreak, failure: failureStreak, ranFree: isLastRunUnpaid, fruitless: fruitlessStreak, queue, unmeasured: unmeasuredArtifacts } = state.pairs[pair.key] ?? {};
	const pairStatus = getPairStatus(bindingStatus, operation);
	const unassignedCount = operation === "build" && !pairStatus.oneShot ? await countUnassignedFiles(context, checkout, bindingStatus, state) : void 0;
	pairStatus.unserved = unassignedCount?.count ?? 0;
	const changeSummary = await readChangeSummary(checkout, pair, bindingStatus, pairStatus);
	const freeSync = checkout.hasEngine && !(isLastRunUnpaid && (stalledStreak || failureStreak)) && changeSummary?.freeSync;
	const shouldIgnoreChanges = !freeSync && changeSummary?.canSkipAgent;
	if (shouldIgnoreChanges) pairStatus.baseline = "current";
	if (shouldIgnoreChanges && operation === "build") pairStatus.sources = fruitlessStreak?.sources ?? pairStatus.sources;
	const hasWaitingFiles = Boolean(changeSummary?.waitingPaths.length || unassignedCount?.unavailable || operation === "sync" && bindingStatus.waitingFindings.length > 0);
	const hasOtherWork = changeSummary !== void 0 && !shouldIgnoreChanges || (operation === "sync" ? pairStatus.findings.count > 0 : pairStatus.unserved > 0 || !pairStatus.listable);
	const queuedPaths = operation === "sync" ? queue?.order : changeSummary?.pathsToRead;
	return {
		pair: {
			...pair,
			skipReason: void 0,
			status: {
				...pairStatus,
				paid: operation === "verify" ? checkout.agentOperations.includes("verify") : !freeSync,
				onlyMovesBaseline: freeSync === "baseline",
				isWaitingForFiles: hasWaitingFiles && !hasOtherWork,
				pendingTurn: classifyPendingFiles(queuedPaths ?? [], queue),
				hasUntriedChanges: classifyPendingFiles(changeSummary?.pathsToRead ?? [], queue) === "untried",
				setAsidePaths: await listOpenSetAsidePaths(checkout, pair, bindingStatus, state, changeSummary?.waitingPaths),
				hasUnmeasuredFiles: unmeasuredArtifacts && !unmeasuredArtifacts.every(createUnavailableMatcher(await listUnavailableFiles(bindingStatus), bindingStatus.sources)),
				cannotStart: checkout.canStart.includes(operation) ? void 0 : formatStartError(operation)
			}
		},
		unserved: unassignedCount,
		diagnostics: hasWaitingFiles ? createUnavailableWarnings(pair.binding, changeSummary?.unavailable ?? await listUnavailableFiles(bindingStatus)) : []
	};
}
function blockPair({ workspace }, pair, { message }) {
	const binding = pair.operation === "build" && workspace.bindings.find(({ id: bindingId }) => bindingId === pair.binding);
	const isDone = binding && hasOneShotMarker(workspace.root, binding);
	return skipPair(pair, isDone ? { kind: "one-shot-done" } : {
		kind: "blocked",
		problem: message
	});
}
function pruneDigests(state, bindings) {
	const digests = { ...state.digests };
	for (const [bindingId, bindingStatus] of bindings) {
		if (bindingStatus instanceof UserError) continue;
		const activeDigests = Object.entries(sortRecordByKey(bindingStatus.digests));
		digests[bindingId] = Object.fromEntries(activeDigests.map(([key, digest]) => [key, state.digests[bindingId]?.[key] ?? digest]));
	}
	return digests;
}
async function readStatus(context, checkout, storedState) {
	const { workspace } = checkout;
	const state = releaseFilesIfForced(checkout, storedState);
	await fetchBaselines([...checkout.bindings.values()].filter((bindingFiles) => !(bindingFiles instanceof UserError)).map((files) => [files, getCachedDigests(state, files.binding.id)]));
	const bindings = new Map();
	for (const [bindingId, files] of checkout.bindings) {
		const readBinding = async () => readBindingStatus(workspace, throwIfError(files), state, getCachedDigests(state, bindingId));
		bindings.set(bindingId, await readBinding().catch(toUserError));
	}
	const pairs = [];
	const unassignedCounts = { ...state.unserved };
	const diagnostics = [...workspace.diagnostics];
	for (const pair of listPairs(workspace)) {
		const bindingStatus = bindings.get(pair.binding);
		const pairResult = bindingStatus instanceof UserError ? bindingStatus : bindingStatus && await readPair(context, checkout, pair, bindingStatus, state).catch(toUserError);
		pairs.push(pairResult instanceof UserError ? blockPair(checkout, pair, pairResult) : pairResult?.pair ?? pair);
		if (!pairResult || pairResult instanceof UserError) continue;
		if (pairResult.unserved) unassignedCounts[pair.binding] = pairResult.unserved;
		diagnostics.push(...pairResult.diagnostics);
	}
	const health = { ...state.health };
	for (const [bindingId, bindingStatus] of bindings) {
		const healthEntry = bindingStatus instanceof UserError ? bindingStatus : await measureHealth(context, checkout, bindingStatus, health[bindingId]).catch(toUserError);
		setEntry(health, bindingId, healthEntry instanceof UserError ? void 0 : healthEntry);
		if (bindingStatus instanceof UserError) continue;
		diagnostics.push(...bindingStatus.diagnostics);
		if (healthEntry instanceof UserError) diagnostics.push(createDiagnostic("warning", `${bindingId} has no health to show. ${healthEntry.message}`));
	}
	return {
		checkout,
		bindings,
		pairs,
		health,
		diagnostics,
		state: {
			...state,
			unserved: unassignedCounts,
			health,
			digests: pruneDigests(state, bindings)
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
async function readViewStatus(context, view, storedState) {
	const { work: remoteWork, checkout, pullRequestUrl } = view;
	const status = await readStatus(context, checkout, selectView(await pruneDeletedBindings(checkout.workspace, storedState, context.clock.now()), remoteWork));
	let { state } = status;
	if (remoteWork?.kind === "closed") {
		const closedPull = state.closedPull?.number === remoteWork.pull ? state.closedPull : await view.readClosedPull?.();
		if (closedPull) state = recordRejection(state, status.pairs, closedPull, context.clock.now());
	}
	const pairs = status.pairs.map((pair) => deferFreeRun(skipRejectedPair(pair, state, remoteWork, checkout.policy), state, remoteWork));
	return {
		...status,
		state,
		pairs,
		pullRequestUrl,
		diagnostics: [...view.diagnostics, ...status.diagnostics]
	};
}
// src/loop/claim.ts
async function selectAndPrepareRun(context, status, executedPairKeys) {
	const { clock, store, options, host } = context;
	const { checkout } = status;
	const jobId = readJob(context).id;
	const policy = {
		...checkout.policy,
		alreadyRan: executedPairKeys
	};
	const { selected: pair, ...selection } = selectNextDueOperation(status.pairs, status.state, policy, {
		job: jobId,
		now: clock.now()
	});
	if (!pair) return {
		...selection,
		status,
		purpose: "idle"
	};
	const skipPairs = (skipReason, shouldSkip) => {
		const pairs = status.pairs.map((candidatePair) => shouldSkip(candidatePair) ? skipPair(candidatePair, skipReason) : candidatePair);
		return selectAndPrepareRun(context, {
			...status,
			pairs
		}, executedPairKeys);
	};
	host.log.info(`${pair.key} is next.`);
	const bindingStatus = status.bindings.get(pair.binding);
	const isMcpOnly = !host.isRunner && !(pair.status.paid && options.scripts[pair.operation]);
	const writeScope = {
		...getWriteScope(checkout.workspace, bindingStatus.binding),
		isMcpOnly
	};
	if (!await context.publisher.confirmMem(context, checkout, bindingStatus, writeScope)) return skipPairs({ kind: "stale-checkout" }, ({ status: pairStatus }) => pairStatus?.mem.name === writeScope.mem);
	installCancelHandlers();
	store.checkOut(selection.state);
	if (pair.status.paid) await context.agents[pair.operation]?.prepare?.(context);
	const engine = await openEngine(context, checkout.sources.repositoryRoots, pair.status.paid);
	const createPairRun = (runId) => createRun(runId, pair, {
		job: jobId,
		now: clock.now()
	}, options);
	const runId = (0, node_crypto.randomUUID)();
	const { prepareRun } = await Promise.resolve().then(() => require("./steps.js"));
	const preparedRun = await prepareRun(context, {
		...status,
		state: selection.state
	}, pair, createPairRun(runId), engine).catch(toUserError);
	if (isCancelled()) throw new UserError("Cancelled before anything was started.");
	if (preparedRun instanceof UserError) return skipPairs({
		kind: "blocked",
		problem: preparedRun.message
	}, (candidatePair) => candidatePair === pair);
	const run = {
		...createPairRun(runId),
		view: getActiveView(selection.state)
	};
	const state = addClaim(selection.state, run);
	return {
		...selection,
		status,
		state,
		purpose: "claim",
		preparedRun: {
			...preparedRun,
			run,
			state,
			writeScope
		}
	};
}
async function claimNextRun(context, executedPairKeys) {
	const { store, host } = context;
	host.log.startGroup("Choose the next pair");
	const viewPromise = checkOutView(context);
	const updatePromise = store.update(async (state) => selectAndPrepareRun(context, await readViewStatus(context, await viewPromise, state), executedPairKeys));
	await Promise.allSettled([viewPromise, updatePromise]);
	const { change, saved: isSaved, state } = await updatePromise;
	const { reasons, preparedRun } = change;
	const status = {
		...change.status,
		state
	};
	if (preparedRun && isSaved) return {
		kind: "selected",
		status,
		reasons,
		preparedRun
	};
	store.checkOut(state);
	if (preparedRun) reasons.set(preparedRun.run.key, { kind: "contended" });
	return {
		kind: "idle",
		status,
		reasons
	};
}
// src/loop/pass.ts
async function runPass(context, executedPairKeys, resumedRun) {
	const pass = resumedRun?.pass ?? await claimNextRun(context, executedPairKeys);
	if (pass.kind === "idle") return pass;
	const { preparedRun } = pass;
	const { paths, sourceCommits } = readJob(context);
	const steps = await Promise.resolve().then(() => require("./steps.js"));
	const snapshot = resumedRun?.snapshot ?? await steps.createSnapshot(context, preparedRun).catch(toUserError);
	if (snapshot instanceof UserError) return steps.saveUnstartedResult(context, pass, snapshot);
	if (!resumedRun) saveStartedRun(context, pass, snapshot);
	const agentResult = resumedRun?.agentResult ?? await steps.runAgent(context, preparedRun);
	if (!agentResult) return pass;
	try {
		context.host.log.startGroup("Check the work");
		await steps.loadRunSecrets(context, preparedRun, agentResult);
		const outageError = await steps.finalizeTask(context, preparedRun);
		const unmaskedDiff = await steps.diffSnapshot(context, preparedRun, snapshot);
		const diff = await steps.maskExampleSecrets(context, preparedRun, unmaskedDiff);
		const revertResult = await steps.revertOutOfScopeChanges(context, diff);
		let gateResult;
		try {
			if (outageError) throw outageError;
			const validatedDiff = await steps.validateDiff(context, preparedRun, diff);
			const normalizeOptions = {
				unrevertedChanges: revertResult.unrevertedChanges,
				sourceCommits,
				agentResult
			};
			const normalizedDiff = await steps.normalizeMem(context, preparedRun, validatedDiff, normalizeOptions);
			const measuredDiff = await steps.measureProgress(context, preparedRun, normalizedDiff, agentResult);
			gateResult = await steps.acceptRun(context, preparedRun, measuredDiff, agentResult);
		} catch (error) {
			gateResult = toGateError(error);
		}
		context.host.log.info(gateResult instanceof UserError ? maskSecrets(gateResult.message) : "The gate accepted the work.");
		const publishResult = gateResult instanceof UserError ? {
			to: "rolled-back",
			diagnostics: await steps.rollBackRun(context, preparedRun.writeScope, diff)
		} : await context.publisher.publish(context, preparedRun, gateResult, paths);
		const diagnostics = [...diff.diagnostics, ...revertResult.diagnostics];
		return await steps.saveResult(context, pass, {
			agentResult,
			gateResult,
			publishResult,
			diagnostics
		});
	} catch (error) {
		return steps.saveUncheckedResult(context, pass, agentResult, toUserError(error));
	}
}
// src/schedule/forecast.ts
const subtractBatch = ({ status: pairStatus, ...pair }) => ({
	...pair,
	status: {
		...pairStatus,
		unserved: Math.max(pairStatus.unserved - pairStatus.batchSize, 0)
	}
});
function forecastPasses(initialPairs, initialState, policy, startContext, passCount) {
	let pairs = initialPairs;
	let state = initialState;
	return Array.from({ length: passCount }, (_, passIndex) => {
		const passContext = {
			...startContext,
			now: startContext.now + passIndex
		};
		const selection = selectNextDueOperation(pairs, state, policy, passContext);
		state = selection.state;
		const pair = selection.selected;
		if (!pair) return null;
		const run = {
			...createRun(`forecast ${passIndex}`, pair, passContext, {
				...policy,
				timeoutMinutes: 0
			}),
			endedAt: passContext.now
		};
		state = applyResult(state, {
			run,
			before: pair.status,
			after: pair.status,
			progress: false
		});
		pairs = pairs.map((candidatePair) => candidatePair === pair ? subtractBatch(pair) : candidatePair);
		return pair.key;
	});
}
// src/loop/diagnostics.ts
const PENDING_WORK_REASONS = [
	"selected",
	"queued",
	"failure-wait",
	"backing-off",
	"resting",
	"daily-cap"
];
const SYNC_ADVICE = "Read the agent's last output: a sync must end with \"memstead-loop accept\".";
const RETRY_ADVICE = "Fix the cause, then use force to run it without waiting.";
function createStuckDiagnostic(key, { kind, runs: runCount, cause }) {
	if (kind === "failing") return createDiagnostic("error", `${key} is stuck: it failed ${runCount} times in a row. ${cause ?? ""} ${RETRY_ADVICE}`);
	if (kind === "stalled") {
		const description = `it has changes or findings pending, and ${runCount} syncs in a row did not reduce them`;
		return createDiagnostic("error", `${key} is stuck: ${description}. ${SYNC_ADVICE} ${RETRY_ADVICE}`);
	}
	return createDiagnostic("warning", `${key} was handed uncovered files ${runCount} times in a row, and wrote nothing. Read the agent's last output. If the files need no entity, exclude them with: memstead projection exclude`);
}
function diagnoseStuckPair({ state }, pair, { kind }) {
	const { key, operation } = pair;
	const stuckStatus = PENDING_WORK_REASONS.includes(kind) ? getStuckStatus(state, pair) : void 0;
	if (stuckStatus) return createStuckDiagnostic(key, stuckStatus);
	if (operation === "sync" && (kind === "resting" || kind === "backing-off")) return createDiagnostic("warning", `${key} has changes or findings pending, and its last run achieved nothing. ${SYNC_ADVICE}`);
}
function diagnoseSetAsideFiles(_, { key, status: pairStatus }, { kind }) {
	const { setAsidePaths = [] } = pairStatus;
	if (setAsidePaths.length === 0 || kind === "filtered" || kind === "not-looping") return void 0;
	return createDiagnostic("error", `${key} has set aside ${formatTruncatedList(setAsidePaths)}: the agent works on other files, but three runs on each of these alone achieved nothing. A file is tried again when it or the binding changes, or with force. Or correct its entities yourself, and run: memstead-loop accept --base <branch> <file>. If it has no entity, exclude it with: memstead projection exclude`);
}
function diagnoseMissingBaseline({ checkout }, pair, { kind }) {
	const { key, status: pairStatus } = pair;
	if (kind !== "resting" || pairStatus.baseline !== "missing") return void 0;
	const command = getFixCommand({ kind: "no-baseline" }, checkout.workspace.bindings.find(({ id }) => id === pair.binding));
	return createDiagnostic("warning", `${key} has no baseline to compare its sources with, so it cannot tell which files changed. Set one with this command, and commit.`, command);
}
function diagnoseNoLoopingPairs({ checkout, pairs }, reasons, requestedFilter) {
	if ([...reasons.values()].some(({ kind }) => kind !== "filtered" && kind !== "not-looping")) return [];
	const { filter } = checkout.policy;
	const verifyOnlyHint = filter !== requestedFilter ? " With no agent or command set, only verify runs." : "";
	const manualPair = pairs.find(({ key }) => reasons.get(key)?.kind === "not-looping");
	const message = `Nothing to loop: no ${filter === "any" ? "operation" : filter} has "trigger": "loop".${verifyOnlyHint} ${manualPair ? "Set \"trigger\": \"loop\" in the binding." : "Add a binding with: memstead projection init"}`;
	const binding = checkout.workspace.bindings.find(({ id }) => id === manualPair?.binding);
	return [createDiagnostic("error", message, getFixCommand({
		kind: "not-looping",
		trigger: "manual"
	}, binding))];
}
function buildDiagnostics(status, reasons, requestedFilter, stepOutcome) {
	const blockedDiagnostics = status.pairs.flatMap(({ key, binding }) => {
		const reason = reasons.get(key);
		return reason?.kind === "blocked" ? createDiagnostic("error", `${binding} is blocked. ${reason.problem}`) : [];
	});
	const pairDiagnostics = status.pairs.filter(isReady).flatMap((pair) => {
		const reason = reasons.get(pair.key);
		return reason ? [
			diagnoseStuckPair,
			diagnoseSetAsideFiles,
			diagnoseMissingBaseline
		].flatMap((diagnosePair) => diagnosePair(status, pair, reason) ?? []) : [];
	});
	const noLoopingPairDiagnostics = stepOutcome.started ? [] : diagnoseNoLoopingPairs(status, reasons, requestedFilter);
	const isStuck = pairDiagnostics.some(({ level }) => level === "error");
	return {
		diagnostics: [
			...blockedDiagnostics,
			...pairDiagnostics,
			...noLoopingPairDiagnostics
		],
		failed: !stepOutcome.started && blockedDiagnostics.length + noLoopingPairDiagnostics.length > 0 || isStuck && !stepOutcome.achieved
	};
}
// src/loop/report.ts
const FORECAST_PASSES = 12;
const toRunSummary = (run) => ({
	pair: run.key,
	binding: run.binding,
	operation: run.operation,
	outcome: run.outcome,
	startedAt: new Date(run.startedAt).toISOString(),
	seconds: run.endedAt === void 0 ? void 0 : (run.endedAt - run.startedAt) / 1e3,
	usage: run.usage,
	chargedUsd: getChargedUsd(run)
});
function getBranchName({ host, ...context }, mems) {
	return `memstead-loop/${mems.join("-").replace(/[^\w-]+/g, "-").slice(0, 60)}-${computeDigest([host.getStateKey(context), ...mems].join("\0")).slice(0, 6)}`;
}
function listHealth({ bindings, state, health: healthByBinding }, jobId, now) {
	return [...bindings].flatMap(([binding, status]) => {
		const { health } = healthByBinding[binding] ?? {};
		if (!health || status instanceof UserError) return [];
		const isBaselineMissing = getSourceStatuses(status, "sync").some((sourceStatus) => sourceStatus.status === "missing");
		const { trend, ...costs } = readHistory(state, binding, now);
		const staleCount = health.stale ?? null;
		const isHeld = findBlockingHold(state, {
			...status.memStatus,
			showsWorkOf: status.showsWorkOf
		}, jobId);
		return {
			binding,
			...health,
			stale: staleCount,
			lacksBaseline: isBaselineMissing,
			...costs,
			trend: isHeld ? [] : [...trend, getCoveragePercent(health)]
		};
	});
}
function describeWorkspace(status, reasons, jobId, now) {
	const { checkout, bindings, pairs, state } = status;
	const { policy, workspace } = checkout;
	const bindingsById = new Map(workspace.bindings.map((binding) => [binding.id, binding]));
	const todaysRuns = listPaidRunsToday(state, now);
	return {
		health: listHealth(status, jobId, now),
		pairs: pairs.toSorted((a, b) => compareText(a.key, b.key)).flatMap(({ key, binding, operation }) => {
			const reason = reasons.get(key);
			if (!reason) return [];
			const command = getFixCommand(reason, bindingsById.get(binding));
			return {
				pair: key,
				binding,
				operation,
				reason: reason.kind,
				detail: explainReason(reason),
				command
			};
		}),
		forecast: forecastPasses(pairs, state, {
			...policy,
			force: false
		}, {
			job: jobId,
			now
		}, FORECAST_PASSES),
		rotations: workspace.bindings.flatMap(({ id }) => Object.entries(parseRotations(state.files[id], id).rotations).map(([name, { rotation, cursor, order }]) => ({
			binding: id,
			name,
			rotation,
			served: Math.min(cursor, order.length),
			total: order.length
		}))),
		findings: [...bindings].flatMap(([binding, bindingStatus]) => bindingStatus instanceof UserError || bindingStatus.findings.length === 0 ? [] : {
			binding,
			count: bindingStatus.findings.length
		}),
		recent: state.runs.slice(-10).reverse().map(toRunSummary),
		today: {
			paidRuns: todaysRuns.length,
			cap: policy.maxRunsPerDay,
			chargedUsd: sumCharges(todaysRuns),
			assumedUsd: sumCharges(todaysRuns.filter(hasUnknownCost)),
			capUsd: policy.maxUsdPerDay
		}
	};
}
function listRunDiagnostics({ result, saved: savedState, diagnostics }) {
	return [...[result.failure && `${result.run.key} failed. ${result.failure}`, savedState instanceof UserError && savedState.message].flatMap((message) => message ? createDiagnostic("error", message) : []), ...diagnostics];
}
function listSelectionDiagnostics(pass) {
	return pass.status ? [...pass.status.diagnostics, ...pass.kind === "idle" ? [] : pass.preparedRun.diagnostics] : [];
}
async function buildLoopReport(context, passes, fatalError) {
	const { options, store, clock } = context;
	const job = readJob(context);
	const lastPass = passes.at(-1);
	const reasons = lastPass?.reasons;
	const status = lastPass?.kind === "finished" ? await readStatusAfter(context, lastPass) : lastPass?.status;
	const selectionDiagnostics = passes.flatMap(listSelectionDiagnostics);
	const preparedRun = passes.filter((pass) => pass.kind !== "idle").findLast((pass) => pass.status)?.preparedRun;
	const nextPair = lastPass?.kind === "idle" ? lastPass.next : void 0;
	const finishedPasses = passes.filter((pass) => pass.kind === "finished");
	const lastFinishedPass = finishedPasses.at(-1);
	const selectedPair = nextPair ?? (job.started && preparedRun?.run);
	const pair = selectedPair ?? lastFinishedPass?.result.run;
	const isProductiveStep = selectedPair !== void 0 || finishedPasses.some(({ result }) => isProductiveResult(result));
	const diagnosis = status && reasons && buildDiagnostics(status, reasons, options.operation, {
		started: pair !== void 0,
		achieved: isProductiveStep
	});
	const hasError = !selectedPair && [...selectionDiagnostics, ...finishedPasses.flatMap(({ diagnostics }) => diagnostics)].some(({ level }) => level === "error");
	const hasFailed = fatalError !== void 0 || diagnosis?.failed || lastFinishedPass?.saved instanceof UserError || hasError;
	const shouldReportSelected = selectedPair && !(options.dryRun && options.mode === "select");
	const finishedRuns = finishedPasses.map(({ result }) => result.run);
	const { location: stateLocation, diagnostics: stateDiagnostics } = store.describe();
	return {
		...createEmptyLoopReport(),
		result: hasFailed ? "failed" : shouldReportSelected ? "selected" : lastFinishedPass ? getRunOutcome(lastFinishedPass.result) : "idle",
		dryRun: options.dryRun,
		changed: job.changedMems.length > 0,
		paths: job.changedMems.length > 0 ? job.paths : [],
		binding: pair?.binding,
		operation: pair?.operation,
		branch: job.changedMems.length > 0 && options.publish === "none" ? getBranchName(context, job.changedMems) : void 0,
		pullRequestUrl: finishedPasses.findLast((pass) => pass.pullRequestUrl)?.pullRequestUrl ?? lastPass?.status?.pullRequestUrl,
		briefFile: preparedRun?.env?.MEMSTEAD_BRIEF_FILE,
		taskFile: preparedRun?.env?.MEMSTEAD_TASK_FILE,
		costUsd: finishedRuns.some(hasUnknownCost) ? void 0 : sumCharges(finishedRuns),
		notes: deduplicateDiagnostics([
			...fatalError ? [createDiagnostic("error", fatalError)] : [],
			...stateDiagnostics,
			...selectionDiagnostics,
			...finishedPasses.flatMap(listRunDiagnostics),
			...diagnosis?.diagnostics ?? []
		]),
		runs: finishedPasses.map(({ result, receipt, saved: savedState }) => ({
			...toRunSummary({
				...result.run,
				outcome: getRunOutcome(result)
			}),
			failure: result.failure,
			delivery: result.run.delivery,
			saved: !(savedState instanceof UserError),
			receipt
		})),
		...status && reasons && describeWorkspace(status, reasons, job.id, clock.now()),
		state: stateLocation
	};
}
async function readStatusAfter(context, { saved: savedState }) {
	if (savedState instanceof UserError) return void 0;
	context.store.checkOut(savedState);
	const status = await readCheckout(context, listAgentOperations(context)).then((checkout) => readStatus(context, checkout, savedState)).catch(toUserError);
	return status instanceof UserError ? void 0 : status;
}
// src/commands/record.ts
const getAgentResult = ({ options: { outcome } }) => outcome === "success" ? {} : { failure: `The work's outcome was "${outcome}".` };
async function readAgentResult(step) {
	const { usageFile } = step.options;
	if (!usageFile) return getAgentResult(step);
	return readUsageFile(usageFile, "usage-file", getAgentResult(step).failure);
}
function reopenContext(step, { started: startedRun, branch }, createContext = createLoopContext) {
	const { token, publish } = step.options;
	const claimOptions = startedRun?.options ?? step.options;
	return createContext({
		...step,
		branch,
		options: {
			...claimOptions,
			token,
			publish: publish === "none" ? claimOptions.publish : publish
		}
	});
}
async function runRecordStep(step) {
	const job = readLatestJob(step);
	if (!job) throw new UserError("mode is \"record\", and no step of this job ran \"mode: select\" on this workspace. Add one before.");
	const context = reopenContext(step, job);
	if (!job.started || step.options.dryRun) return buildLoopReport(context, []);
	if (job.started.hadToken && !step.options.token && context.options.publish !== "none") throw new UserError("Give the record step the select step's github-token too. This time, the post step publishes the work.");
	return buildLoopReport(context, [await runPass(context, [], {
		...job.started,
		agentResult: await readAgentResult(step)
	})]);
}
async function abandonUnpushedWork(context) {
	const { id, held: heldWork } = readJob(context);
	const mems = [];
	for (const [mem, addedLines] of Object.entries(heldWork)) if (!await wasWorkPushed(context.root, addedLines).catch(() => false)) mems.push(mem);
	if (mems.length > 0) await context.store.update((state) => ({
		state: abandonHolds(state, id, mems),
		purpose: "result"
	}));
	updateJob(context, { held: {} });
	const message = `The job ended badly, so its work on ${mems.join(", ")} is done again unless it has landed.`;
	return mems.length > 0 ? [createDiagnostic("notice", message)] : [];
}
async function runPostStep(step, createContext = createLoopContext) {
	const job = readJob(step);
	const { failure } = getAgentResult(step);
	const { started: startedRun, unsaved: unsavedResult, held: heldWork } = job;
	if (step.options.mode === "record" || !(startedRun || unsavedResult || failure && Object.keys(heldWork).length > 0)) return createEmptyLoopReport();
	const context = reopenContext(step, job, createContext);
	const diagnostics = [];
	if (unsavedResult) await updateStateWithResult(context, unsavedResult);
	if (startedRun) {
		const { key } = startedRun.pass.preparedRun.run;
		const wasSelected = startedRun.options.mode === "select";
		const agentFailure = failure ?? (wasSelected ? void 0 : "Its step ended before it could report.");
		const finishedPass = await runPass(context, [], {
			...startedRun,
			agentResult: { failure: agentFailure }
		});
		throwIfError(finishedPass.saved);
		diagnostics.push(...finishedPass.diagnostics);
		if (!agentFailure) diagnostics.push(createDiagnostic("warning", `No "mode: record" step followed ${key}, so its work was not checked in time. Add one.`));
		if (!agentFailure && finishedPass.result.failure) diagnostics.push(createDiagnostic("error", `${key} failed. ${finishedPass.result.failure}`));
	}
	const savedRun = unsavedResult?.run ?? startedRun?.pass.preparedRun.run;
	if (savedRun) diagnostics.push(createDiagnostic("notice", `Saved the result: ${savedRun.key}.`));
	if (failure) diagnostics.push(...await abandonUnpushedWork(context));
	return {
		...createEmptyLoopReport(),
		notes: diagnostics,
		result: diagnostics.some(({ level }) => level === "error") ? "failed" : "idle"
	};
}
// src/commands/run.ts
function shouldContinue({ options }, passes) {
	const lastPass = passes.at(-1);
	return lastPass?.kind === "finished" && lastPass.result.failure === void 0 && !(lastPass.saved instanceof UserError) && options.mode !== "select" && passes.length < options.maxRuns && !isCancelled();
}
async function cleanUpCheckout(context) {
	const error = await context.publisher.cleanUp?.(context).catch(formatError);
	const message = `Published files could not be taken out of the checkout, so "git status" may list them. ${error}`;
	return error ? [createDiagnostic("warning", message)] : [];
}
async function runLoop(context) {
	const { started: startedRun, unsaved: unsavedResult } = updateJob(context, {});
	const pendingRun = startedRun?.pass.preparedRun.run ?? unsavedResult?.run;
	if (pendingRun) throw new UserError(`${pendingRun.key} has not been recorded yet. Put a "mode: record" step before this.`);
	const passes = [];
	let errorMessage;
	try {
		do {
			const executedPairs = passes.filter((pass) => pass.kind !== "idle").map(({ preparedRun }) => preparedRun.run.key);
			passes.push(await runPass(context, executedPairs));
		} while (shouldContinue(context, passes));
	} catch (error) {
		errorMessage = formatError(error);
	}
	return buildLoopReport(context, passes, errorMessage);
}
// src/commands/recover.ts
const KILLED_PROCESS_MESSAGE = "Its process was killed before the gate ran, so this call checked what it left.";
async function recoverJob(step, { started: startedRun, unsaved: unsavedResult, branch }) {
	const context = createLoopContext({
		...step,
		branch,
		options: {
			...startedRun?.options ?? step.options,
			publish: "none"
		}
	});
	const diagnostics = listSavedPatches(step).map((patch) => createDiagnostic("notice", `A killed run had saved changes in ${patch}.`));
	if (unsavedResult) await updateStateWithResult(context, unsavedResult);
	const pass = startedRun && await runPass(context, [], {
		...startedRun,
		agentResult: { failure: KILLED_PROCESS_MESSAGE }
	});
	const report = pass && await buildLoopReport(context, [pass]);
	if (!report?.changed) diagnostics.push(...await cleanUpCheckout({
		...context,
		publisher: new RemotePublisher()
	}));
	return {
		report,
		diagnostics
	};
}
async function recoverOrphanedJobs(step) {
	const diagnostics = [];
	for (const directory of step.host.adoptOrphanedJobs?.(step.root) ?? []) {
		const orphanStep = {
			...step,
			host: {
				...step.host,
				getJobDirectory: () => directory
			}
		};
		const job = readLatestJob(orphanStep);
		const recovery = job && await recoverJob(orphanStep, job);
		(0, node_fs.rmSync)(directory, {
			recursive: true,
			force: true
		});
		diagnostics.push(...recovery?.diagnostics ?? []);
		if (recovery?.report) return {
			report: recovery.report,
			diagnostics
		};
	}
	return { diagnostics };
}
// src/commands/status.ts
async function showStatus(context) {
	const job = context.options.mode === "select" ? updateJob(context, {}) : readJob(context);
	const [state, view] = await Promise.all([context.store.load(), checkOutView(context)]);
	const status = await readViewStatus(context, view, state);
	const selectionContext = {
		job: job.id,
		now: context.clock.now()
	};
	const { selected, reasons } = selectNextDueOperation(status.pairs, status.state, view.checkout.policy, selectionContext);
	return buildLoopReport(context, [{
		kind: "idle",
		next: selected,
		status,
		reasons
	}]);
}
// src/commands/execute.ts
async function dispatchCommand(host, { options, base, postStepWorkspace }) {
	if (postStepWorkspace) return runPostStep({
		host,
		options,
		clock: systemClock,
		...postStepWorkspace
	});
	const step = {
		host,
		options,
		clock: systemClock,
		root: findWorkspace(options.workspace)
	};
	if (base) return (await Promise.resolve().then(() => require("./check.js"))).runCheck(step, base);
	if (options.mode === "record") return runRecordStep(step);
	const context = createLoopContext({
		...step,
		branch: await readBranch(step.root)
	});
	const recovery = options.dryRun ? { diagnostics: [] } : await recoverOrphanedJobs(context);
	const report = recovery.report ?? await (options.dryRun ? showStatus(context) : runLoop(context)).catch(createErrorReport);
	return {
		...report,
		notes: [
			...recovery.diagnostics,
			...report.notes,
			...await cleanUpCheckout(context)
		]
	};
}
function createErrorReport(error, request) {
	return {
		...request?.base ? createEmptyCheckReport() : createEmptyLoopReport(),
		result: "failed",
		notes: [createDiagnostic("error", formatError(error))]
	};
}
const runCommand = (host, request) => dispatchCommand(host, request).catch((error) => createErrorReport(error, request)).finally(() => host.log.endGroup());
// src/util/exit.ts
function exitAfterFlush(code) {
	process.stdout.write("", () => process.stderr.write("", () => process.exit(code)));
}
// src/cli/downloads.ts
async function addDownloadsToPath() {
	const { env } = process;
	env.RUNNER_TOOL_CACHE ??= (0, node_path.join)((0, node_os.homedir)(), ".cache", "memstead-loop");
	const engineDirectory = findCachedPackage("memstead-cli", TESTED_ENGINE_VERSION);
	if (engineDirectory && !await which("memstead")) env.PATH += node_path.delimiter + engineDirectory;
}
// src/cli/flags.ts
const FLAGS = {
	agent: ["<name>", "claude or codex, to run builds and syncs; add @version to install that version"],
	model: ["<name>", "the agent's model (default: sonnet for claude, gpt-6.2-sol for codex)"],
	command: ["<script>", "a bash script that runs builds and syncs, instead of --agent"],
	"build-command": ["<script>", "a bash script for builds only"],
	"sync-command": ["<script>", "a bash script for syncs only"],
	"verify-command": ["<script>", "a bash script for verifies (default: Memstead's own verify)"],
	workspace: ["<directory>", "the directory that holds .memstead, or one below it (default: the current directory)"],
	operation: ["<kind>", "run only build, sync or verify (default: any)"],
	binding: ["<ids>", "only these bindings; separate ids with commas, or repeat the flag"],
	force: ["", "run even if nothing is due or a wait is not over"],
	"allow-mass-deletion": ["", "let a run delete more than a fifth of its mem"],
	"dry-run": ["", "show what would run, without running or writing anything"],
	"max-runs": ["<n>", "the most runs to make, one after another (default: 1)"],
	"max-runs-per-day": ["<n>", "the most runs of your agent or scripts in 24 hours (default: no cap)"],
	"max-usd-per-run": ["<usd>", "Claude's spending limit for one run; a run of unknown cost counts as this much (default: 2)"],
	"max-usd-per-day": ["<usd>", "the most US dollars to spend in 24 hours (default: 10 with --agent, else no cap)"],
	"rest-after": ["<n>", "after this many runs in a row that achieve nothing, wait for new work (default: 0 with --agent, else never)"],
	"timeout-minutes": ["<n>", "stop an agent or script after this long (default: 60)"],
	"hold-hours": ["<n>", "with --publish none, how long to wait for a run's work to show up before doing it again (default: 72)"],
	publish: ["<how>", "where the work goes: none (default), push or pull-request; reads GITHUB_TOKEN"],
	"fail-on": ["<what>", "which findings fail the check: drift (default), findings, all or never"],
	"memstead-version": ["<version>", "the Memstead release to install (default: the one on PATH)"],
	"memstead-mirror": ["<url>", "where to download Memstead from (default: Memstead's GitHub releases)"]
};
const STATUS_FLAGS = [
	"agent",
	"workspace",
	"operation",
	"binding",
	"max-runs-per-day",
	"max-usd-per-run",
	"max-usd-per-day",
	"rest-after",
	"hold-hours",
	"memstead-version",
	"memstead-mirror"
];
// src/state/disk-store.ts
var DiskStore = class {
	root;
	diagnostics;
	constructor(root, diagnostics = []) {
		this.root = root;
		this.diagnostics = diagnostics;
	}
	async load() {
		return this.decode(readStateFiles(this.root));
	}
	async update(computeNextState) {
		const { root } = this;
		const releaseLock = await lockWorkspace(root, "memstead-loop");
		try {
			const files = readStateFiles(root);
			const change = await computeNextState(this.decode(files));
			mirrorFiles(root, files, encodeState(change.state));
			return {
				change,
				saved: true,
				state: change.state
			};
		} finally {
			await releaseLock();
		}
	}
	checkOut() {}
	describe() {
		return {
			location: `on disk, in ${CACHE_DIRECTORY}`,
			diagnostics: this.diagnostics
		};
	}
	decode(files) {
		const { state, diagnostics } = decodeState(files);
		this.diagnostics.push(...diagnostics);
		return state;
	}
};
// src/util/logger.ts
const escapeCommandData = (line) => line.replaceAll("%", "%25");
var Logger = class {
	stream;
	style;
	inGroup = false;
	constructor(stream, style) {
		this.stream = stream;
		this.style = style;
	}
	startGroup(title) {
		this.endGroup();
		this.inGroup = this.style === "groups";
		if (this.inGroup) this.stream.write(`::group::${escapeCommandData(escapeLogLine(title))}\n`);
		else this.info(title);
	}
	endGroup() {
		if (this.inGroup) this.stream.write("::endgroup::\n");
		this.inGroup = false;
	}
	info(line) {
		if (this.style !== "quiet") this.stream.write(`${escapeLogLine(maskSecrets(line))}\n`);
	}
	debug(line) {
		const text = escapeLogLine(maskSecrets(line));
		this.stream.write(this.style === "groups" ? `::debug::${escapeCommandData(text)}\n` : `debug: ${text}\n`);
	}
	async withoutCommands(callback) {
		if (this.style !== "groups") return callback();
		const resumeToken = (0, node_crypto.randomUUID)();
		this.stream.write(`::stop-commands::${resumeToken}\n`);
		return callback().finally(() => this.stream.write(`\n::${resumeToken}::\n`));
	}
};
// src/cli/job-directory.ts
const OWNER_PREFIX = "owner-";
const getNamePrefix = (root) => `memstead-loop-job-${computeDigest(root)}-`;
function findParentDirectory(root) {
	const repository = findRepository(root);
	return (0, node_fs.realpathSync)(repository ? findGitDirectory(repository) : (0, node_os.tmpdir)());
}
function createJobDirectory(root) {
	const directory = (0, node_fs.mkdtempSync)((0, node_path.join)(findParentDirectory(root), getNamePrefix(root)));
	(0, node_fs.writeFileSync)((0, node_path.join)(directory, OWNER_PREFIX + process.pid), "");
	process.once("exit", () => (0, node_fs.rmSync)(directory, {
		recursive: true,
		force: true,
		maxRetries: 3
	}));
	return directory;
}
function isOwnerAlive(directory, ownerFile) {
	const pid = Number(ownerFile.slice(6));
	return (0, node_fs.lstatSync)((0, node_path.join)(directory, ownerFile)).ctimeMs > Date.now() - (0, node_os.uptime)() * 1e3 && pid !== process.pid && isProcessAlive(pid);
}
function adoptIfOrphaned(directory) {
	if (process.getuid && (0, node_fs.lstatSync)(directory).uid !== process.getuid()) return false;
	const ownerFile = (0, node_fs.readdirSync)(directory).find((name) => name.startsWith(OWNER_PREFIX));
	if (!ownerFile || isOwnerAlive(directory, ownerFile)) return false;
	(0, node_fs.renameSync)((0, node_path.join)(directory, ownerFile), (0, node_path.join)(directory, OWNER_PREFIX + process.pid));
	return true;
}
function adoptOrphanedJobs(root) {
	const parentDirectory = findParentDirectory(root);
	const prefix = getNamePrefix(root);
	return (0, node_fs.readdirSync)(parentDirectory).filter((name) => name.startsWith(prefix)).map((name) => (0, node_path.join)(parentDirectory, name)).filter((directory) => catchUserError(() => adoptIfOrphaned(directory)) === true);
}
// src/cli/host.ts
const { env, stderr } = process;
let jobDirectory;
const cliHost = {
	isRunner: false,
	log: new Logger(stderr, env.GITHUB_ACTIONS === "true" ? "groups" : stderr.isTTY ? "lines" : "quiet"),
	stepVariables: [],
	getStateKey: ({ root }) => root,
	getJobDirectory: () => jobDirectory ??= createTemporaryDirectory(),
	createOutputDirectory: () => (0, node_fs.mkdtempSync)((0, node_path.join)((0, node_os.tmpdir)(), "memstead-loop-saved-")),
	openStore: ({ root }) => new DiskStore(root),
	addToPath(directory) {
		env.PATH = directory + node_path.delimiter + env.PATH;
	}
};
const recoverableCliHost = {
	...cliHost,
	getJobDirectory: (root) => jobDirectory ??= createJobDirectory(root),
	adoptOrphanedJobs
};
// src/cli/main.ts
const EXIT_CODES = {
	ok: 0,
	failed: 1,
	usage: 2
};
function readOptions(flags, command) {
	const readFlag = (name) => flags[new Option(`--${name}`).attributeName()]?.toString();
	const options = catchUserError(() => parseOptions(readFlag, (name) => `--${name}`));
	return options instanceof UserError ? command.error(`error: ${escapeLogLine(options.message)}`) : options;
}
function printPage(page) {
	const hasColors = process.stdout.isTTY && process.stdout.hasColors();
	process.stdout.write(renderText(page, hasColors ? node_util.styleText : void 0));
}
async function executeCommand(flags, command) {
	const options = readOptions(flags, command);
	if (options.publish !== "none") options.token = process.env.GITHUB_TOKEN?.trim() || void 0;
	options.dryRun ||= command.name() === "status";
	const base = typeof flags.base === "string" ? {
		ref: flags.base,
		workingTree: true
	} : void 0;
	const report = await runCommand(options.dryRun || base ? cliHost : recoverableCliHost, {
		options,
		base
	});
	if (flags.json) process.stdout.write(`${formatJson(report)}\n`);
	else printPage(buildPage(report));
	exitAfterFlush(report.result === "failed" ? EXIT_CODES.failed : EXIT_CODES.ok);
}
const program = new Command("memstead-loop").description(description).version(version$1).addHelpText("after", "\nExit codes: 0 done, idle or passed; 1 failed or blocked; 2 bad flags.").exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT_CODES.ok : EXIT_CODES.usage));
const toOption = (flag) => new Option(`--${flag} ${FLAGS[flag][0]}`.trim(), FLAGS[flag][1]);
function defineCommand(name, description, flags) {
	const command = program.command(name).description(description).action(executeCommand);
	for (const flag of flags) {
		const option = toOption(flag);
		command.addOption(flag === "binding" ? option.argParser((id, ids) => ids ? `${ids},${id}` : id) : option);
	}
	return command.option("--json", "print the report as JSON");
}
const runFlags = Object.keys(FLAGS).filter((flag) => flag !== "fail-on");
const engineFlags = [
	"verify-command",
	"timeout-minutes",
	"memstead-version",
	"memstead-mirror"
];
program.command("init").description("set this repository up: a workspace, looping bindings and a workflow; commits nothing").option("--agent <name>", "claude (default) or codex").option("--publish <how>", "pull-request (default) or push").option("--uses <owner/repo@ref>", "where the workflow finds this action").option("--workspace <directory>", "the workspace's directory (default: the one that you are in, or the repository's root)").addOption(toOption("memstead-version")).addOption(toOption("memstead-mirror")).action(async (flags, command) => {
	const options = readOptions({
		agent: "claude",
		publish: "pull-request",
		...flags
	}, command);
	const uses = flags.uses?.trim();
	if (uses !== void 0 && !/^\w[\w.-]*\/[\w./-]+@[\w./-]+$/.test(uses)) command.error(`error: --uses is "${escapeLogLine(uses)}". Use OWNER/REPO@REF.`);
	if (options.publish === "none") command.error("error: --publish is \"none\". Use pull-request or push.");
	const { runInit } = await Promise.resolve().then(() => require("./init.js"));
	const page = await runInit(cliHost, options, {
		...flags,
		uses
	});
	printPage(page);
	exitAfterFlush(page.severity === "bad" ? EXIT_CODES.failed : EXIT_CODES.ok);
});
defineCommand("status", "show what is due, what is not, and why; writes nothing", STATUS_FLAGS);
defineCommand("run", "run the next due operation, with state in .memstead.cache", runFlags);
defineCommand("check", "find the entities that a change makes out of date", [
	"workspace",
	"binding",
	"fail-on",
	...engineFlags
]).requiredOption("--base <ref>", "the branch or commit that the change is to go into");
program.command("accept").description("say that the entities anchored on changed files are right, and re-pin their anchors").argument("[paths...]", "the files that you have read against their entities").option("--base <ref>", "outside a run: take what has changed since this branch or commit").option("--all", "in a run: every file that it was given").option("--exclude <reason>", "in a run: these files need no entity, for this reason").addOption(toOption("workspace")).addOption(toOption("memstead-version")).addOption(toOption("memstead-mirror")).action(async (paths, flags, command) => {
	const options = {
		...readOptions(flags, command),
		installsEngine: true
	};
	const { runAccept } = await Promise.resolve().then(() => require("./accept2.js"));
	const { lines, refusals } = await runAccept(cliHost, options, {
		...flags,
		paths
	});
	for (const line of lines) process.stdout.write(`${escapeLogLine(line)}\n`);
	for (const refusal of refusals) process.stderr.write(`error: ${escapeLogLine(refusal)}\n`);
	exitAfterFlush(refusals.length > 0 ? EXIT_CODES.failed : EXIT_CODES.ok);
});
for (const command of program.commands) {
	command.option("--verbose", "print each git and Memstead command to stderr");
	command.on("option:verbose", () => enableCommandLog(cliHost.log));
}
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
addDownloadsToPath().then(() => program.parseAsync());
exports.ANCHORS_FILE = ANCHORS_FILE;
exports.AnchorIndex = AnchorIndex;
exports.CACHE_DIRECTORY = CACHE_DIRECTORY;
exports.CHANGELOG_FILE = CHANGELOG_FILE;
exports.CLAUDE_PRESET = CLAUDE_PRESET;
exports.COMMAND_COMMITTER = COMMAND_COMMITTER;
exports.CONFIG_FILE = CONFIG_FILE;
exports.CONFLICT = CONFLICT;
exports.CONTENT_TOKEN_PREFIX = CONTENT_TOKEN_PREFIX;
exports.DAY_MS = DAY_MS;
exports.ENGINE_MISSING_MESSAGE = ENGINE_MISSING_MESSAGE;
exports.FETCH_ADVICE = FETCH_ADVICE;
exports.HOUR_MS = HOUR_MS;
exports.MAX_BRIEF_CONTENT_BYTES = MAX_BRIEF_CONTENT_BYTES;
exports.MEGABYTE = MEGABYTE;
exports.MISSING_REMOTE_REF_PATTERN = MISSING_REMOTE_REF_PATTERN;
exports.MOUNTS_FILE = MOUNTS_FILE;
exports.OPERATION_KINDS = OPERATION_KINDS;
exports.OutageError = OutageError;
exports.PREVIEW_BYTES = PREVIEW_BYTES;
exports.ROTATION_BUILD_FILES = ROTATION_BUILD_FILES;
exports.Repository = Repository;
exports.SERVER_EXIT_ERROR = SERVER_EXIT_ERROR;
exports.SERVER_START_ERROR = SERVER_START_ERROR;
exports.STALE_CLASSES = STALE_CLASSES;
exports.Sources = Sources;
exports.TESTED_ENGINE_VERSION = TESTED_ENGINE_VERSION;
exports.UNKNOWN_DIGEST = UNKNOWN_DIGEST;
exports.UserError = UserError;
exports.WORKSPACE_FILE = WORKSPACE_FILE;
exports.__commonJSMin = __commonJSMin;
exports.__name = __name;
exports.__toESM = __toESM;
exports._catch = _catch;
exports._enum = _enum;
exports.addPublicValue = addPublicValue;
exports.appendToGroup = appendToGroup;
exports.assertFileIntegrity = assertFileIntegrity;
exports.assertNoLoadErrors = assertNoLoadErrors;
exports.bindingScopeSchema = bindingScopeSchema;
exports.buildChildEnvironment = buildChildEnvironment;
exports.buildGitEnvironment = buildGitEnvironment;
exports.buildHealthSection = buildHealthSection;
exports.canContainCredentials = canContainCredentials;
exports.catchUserError = catchUserError;
exports.classifyChanges = classifyChanges;
exports.classifyEntityChanges = classifyEntityChanges;
exports.clearGitState = clearGitState;
exports.collectDiff = collectDiff;
exports.compileGlob = compileGlob;
exports.computeBindingHash = computeBindingHash;
exports.correctTreeStates = correctTreeStates;
exports.countEntitiesBeforeChanges = countEntitiesBeforeChanges;
exports.countSchema = countSchema;
exports.createArtifactMatcher = createArtifactMatcher;
exports.createCoverageMatcher = createCoverageMatcher;
exports.createDenyMatcher = createDenyMatcher;
exports.createDiagnostic = createDiagnostic;
exports.createEmptyChanges = createEmptyChanges;
exports.createLinkResolver = createLinkResolver;
exports.createShellAgent = createShellAgent;
exports.createSnapshot = createSnapshot;
exports.createTemporaryDirectory = createTemporaryDirectory;
exports.createUnavailableMatcher = createUnavailableMatcher;
exports.createUnavailableWarnings = createUnavailableWarnings;
exports.deduplicateDiagnostics = deduplicateDiagnostics;
exports.deepenHistoryUntilFound = deepenHistoryUntilFound;
exports.describeEmptySource = describeEmptySource;
exports.describeLfsPointers = describeLfsPointers;
exports.describeLostBaseline = describeLostBaseline;
exports.describeUnavailableFiles = describeUnavailableFiles;
exports.diffTrees = diffTrees;
exports.diffWorkTree = diffWorkTree;
exports.discriminatedUnion = discriminatedUnion;
exports.encodeJson = encodeJson;
exports.encodeRotations = encodeRotations;
exports.escapeGlob = escapeGlob;
exports.escapeLogLine = escapeLogLine;
exports.filterChangesByLocation = filterChangesByLocation;
exports.filterKeys = filterKeys;
exports.findAncestorDirectory = findAncestorDirectory;
exports.findDownloadedEngine = findDownloadedEngine;
exports.findEntityFile = findEntityFile;
exports.findLastChange = findLastChange;
exports.findMassLoss = findMassLoss;
exports.findMemFile = findMemFile;
exports.findMergeBase = findMergeBase;
exports.findNewestBatch = findNewestBatch;
exports.findNonSourceFiles = findNonSourceFiles;
exports.findRenamesOnDisk = findRenamesOnDisk;
exports.findRepository = findRepository;
exports.findSecret = findSecret;
exports.findWorkspace = findWorkspace;
exports.formatAcceptedDisposition = formatAcceptedDisposition;
exports.formatCount = formatCount;
exports.formatError = formatError;
exports.formatTruncatedList = formatTruncatedList;
exports.formatUsd = formatUsd;
exports.getAdvanceStorePath = getAdvanceStorePath;
exports.getAnchorIdentity = getAnchorIdentity;
exports.getAnchorPath = getAnchorPath;
exports.getApiUrl = getApiUrl;
exports.getArtifactPath = getArtifactPath;
exports.getAutomaticExclusionReason = getAutomaticExclusionReason;
exports.getBaselineKey = getBaselineKey;
exports.getBindingFilePath = getBindingFilePath;
exports.getBundlePath = getBundlePath;
exports.getCachedDigests = getCachedDigests;
exports.getChangePaths = getChangePaths;
exports.getChargedUsd = getChargedUsd;
exports.getCoverageSemantics = getCoverageSemantics;
exports.getDispositionHash = getDispositionHash;
exports.getEntityId = getEntityId;
exports.getErrorMessage = getErrorMessage;
exports.getFindingsPath = getFindingsPath;
exports.getLiteralPrefix = getLiteralPrefix;
exports.getMaxMegabytes = getMaxMegabytes;
exports.getMount = getMount;
exports.getNextBuildBatch = getNextBuildBatch;
exports.getNextVerifyWindows = getNextVerifyWindows;
exports.getPairKey = getPairKey;
exports.getPairStatus = getPairStatus;
exports.getPartKey = getPartKey;
exports.getPathPrefix = getPathPrefix;
exports.getRelativePath = getRelativePath;
exports.getRotationsPath = getRotationsPath;
exports.getRunDirectory = getRunDirectory;
exports.getSourceStatuses = getSourceStatuses;
exports.getTargetKey = getTargetKey;
exports.groupFilesByBinding = groupFilesByBinding;
exports.hashContent = hashContent;
exports.hashFile = hashFile;
exports.hashText = hashText;
exports.hashTree = hashTree;
exports.initializeSecrets = initializeSecrets;
exports.installCancelHandlers = installCancelHandlers;
exports.isAncestor = isAncestor;
exports.isAtOrUnder = isAtOrUnder;
exports.isAutomaticallyExcluded = isAutomaticallyExcluded;
exports.isBlank = isBlank;
exports.isCancelled = isCancelled;
exports.isCommitId = isCommitId;
exports.isCredentialFile = isCredentialFile;
exports.isDirectory = isDirectory;
exports.isEmpty = isEmpty;
exports.isEntityFile = isEntityFile;
exports.isExcluded = isExcluded;
exports.isFormattingOnlyChange = isFormattingOnlyChange;
exports.isHashedAnchor = isHashedAnchor;
exports.isIdentifierLike = isIdentifierLike;
exports.isInTree = isInTree;
exports.isMassLoss = isMassLoss;
exports.isPartKey = isPartKey;
exports.isPathAnchor = isPathAnchor;
exports.isPathInSource = isPathInSource;
exports.isPathSource = isPathSource;
exports.isStaleAnchor = isStaleAnchor;
exports.isStaleClass = isStaleClass;
exports.isSyncedKey = isSyncedKey;
exports.isTruncatedByEngine = isTruncatedByEngine;
exports.isUrl = isUrl;
exports.listAncestors = listAncestors;
exports.listAssignedSecrets = listAssignedSecrets;
exports.listBindingIds = listBindingIds;
exports.listCandidateFiles = listCandidateFiles;
exports.listChanges = listChanges;
exports.listCheckoutFiles = listCheckoutFiles;
exports.listEnvironmentSecrets = listEnvironmentSecrets;
exports.listFiles = listFiles;
exports.listIgnoredPaths = listIgnoredPaths;
exports.listKeys = listKeys;
exports.listKeysByFormat = listKeysByFormat;
exports.listLfsPointers = listLfsPointers;
exports.listLinks = listLinks;
exports.listLocalOnlyTrees = listLocalOnlyTrees;
exports.listLostEntities = listLostEntities;
exports.listMemBindingIds = listMemBindingIds;
exports.listNewFiles = listNewFiles;
exports.listNonTextFiles = listNonTextFiles;
exports.listPathTokens = listPathTokens;
exports.listPathsInLocation = listPathsInLocation;
exports.listPendingChanges = listPendingChanges;
exports.listRandomTokens = listRandomTokens;
exports.listRetryBatches = listRetryBatches;
exports.listSecretFingerprints = listSecretFingerprints;
exports.listSourceFiles = listSourceFiles;
exports.listSourceMems = listSourceMems;
exports.listStatusPaths = listStatusPaths;
exports.listTreePaths = listTreePaths;
exports.listUnavailableFiles = listUnavailableFiles;
exports.listUncoveredArtifacts = listUncoveredArtifacts;
exports.listUncoveredFiles = listUncoveredFiles;
exports.listUrlSecrets = listUrlSecrets;
exports.literal = literal;
exports.locateMems = locateMems;
exports.lockWorkspace = lockWorkspace;
exports.mapSides = mapSides;
exports.markAssumeUnchanged = markAssumeUnchanged;
exports.markFilesAssigned = markFilesAssigned;
exports.maskSecrets = maskSecrets;
exports.measureBacklog = measureBacklog;
exports.mergeAnchors = mergeAnchors;
exports.mergeKeys = mergeKeys;
exports.nullish = nullish;
exports.object = object;
exports.openEngine = openEngine;
exports.optional = optional;
exports.parseAdvance = parseAdvance;
exports.parseAnchors = parseAnchors;
exports.parseDiff = parseDiff;
exports.parseJson = parseJson;
exports.parseRotations = parseRotations;
exports.parseStoredFindings = parseStoredFindings;
exports.quoteShellArgument = quoteShellArgument;
exports.readAdvance = readAdvance;
exports.readAdvanceStore = readAdvanceStore;
exports.readAnchors = readAnchors;
exports.readAttribute = readAttribute;
exports.readBaselines = readBaselines;
exports.readBindingFiles = readBindingFiles;
exports.readBindingStatus = readBindingStatus;
exports.readBranchHistory = readBranchHistory;
exports.readBytes = readBytes;
exports.readCloneHashes = readCloneHashes;
exports.readCloneStates = readCloneStates;
exports.readCoverage = readCoverage;
exports.readEntities = readEntities;
exports.readEvents = readEvents;
exports.readFileVersion = readFileVersion;
exports.readFileWithLimit = readFileWithLimit;
exports.readGitBytes = readGitBytes;
exports.readGitRecords = readGitRecords;
exports.readHistory = readHistory;
exports.readJob = readJob;
exports.readJson = readJson;
exports.readMemFile = readMemFile;
exports.readMems = readMems;
exports.readObjectFields = readObjectFields;
exports.readObjects = readObjects;
exports.readPins = readPins;
exports.readStateFiles = readStateFiles;
exports.readWorkspace = readWorkspace;
exports.refreshDiff = refreshDiff;
exports.refreshQueue = refreshQueue;
exports.refreshSnapshot = refreshSnapshot;
exports.registerSecrets = registerSecrets;
exports.removeFindings = removeFindings;
exports.replaceSecrets = replaceSecrets;
exports.resolveAnchorPath = resolveAnchorPath;
exports.resolveBindings = resolveBindings;
exports.resolveRealPath = resolveRealPath;
exports.resolveWithTheirs = resolveWithTheirs;
exports.restorePushedFiles = restorePushedFiles;
exports.revertChanges = revertChanges;
exports.rewriteCommits = rewriteCommits;
exports.rollBackRun = rollBackRun;
exports.runCommand = runCommand;
exports.runGit = runGit;
exports.runProcessTree = runProcessTree;
exports.savePatch = savePatch;
exports.scanAndMaskSecrets = scanAndMaskSecrets;
exports.scanSecrets = scanSecrets;
exports.searchFiles = searchFiles;
exports.searchTree = searchTree;
exports.selectChangedSide = selectChangedSide;
exports.selectChangedSideOrTheirs = selectChangedSideOrTheirs;
exports.selectInScopeChanges = selectInScopeChanges;
exports.selectQueuedFiles = selectQueuedFiles;
exports.setReviewedSize = setReviewedSize;
exports.shouldArchiveSource = shouldArchiveSource;
exports.sortChangesByAge = sortChangesByAge;
exports.sortDiagnosticsByLevel = sortDiagnosticsByLevel;
exports.sortRecordByKey = sortRecordByKey;
exports.sortUniqueStrings = sortUniqueStrings;
exports.string = string;
exports.systemClock = systemClock;
exports.tagDisposition = tagDisposition;
exports.throwIfError = throwIfError;
exports.toArray = toArray;
exports.toJsonObject = toJsonObject;
exports.toUserError = toUserError;
exports.trustAnyOwner = trustAnyOwner;
exports.tryRunGit = tryRunGit;
exports.updateJob = updateJob;
exports.updateStateWithResult = updateStateWithResult;
exports.which = which;
exports.wrapInSingleQuotes = wrapInSingleQuotes;
exports.writeAdvanceStore = writeAdvanceStore;
exports.writeBaselines = writeBaselines;
exports.writeFileAtomically = writeFileAtomically;
exports.writeJson = writeJson;
exports.writeMemFile = writeMemFile;
exports.writeOneShotMarker = writeOneShotMarker;
