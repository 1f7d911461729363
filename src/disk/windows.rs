//! A private file on Windows, where a new one otherwise takes its folder's permissions.

use std::{
    fs::File,
    io,
    os::windows::{
        ffi::OsStrExt,
        io::{FromRawHandle, HandleOrInvalid, OwnedHandle},
    },
    path::Path,
    ptr,
};

use windows_sys::Win32::{
    Foundation::GENERIC_WRITE,
    Security::{
        ACL, ACL_REVISION, AddAccessAllowedAce, GetTokenInformation, InitializeAcl, InitializeSecurityDescriptor,
        SE_DACL_PROTECTED, SECURITY_ATTRIBUTES, SECURITY_DESCRIPTOR, SetSecurityDescriptorControl,
        SetSecurityDescriptorDacl, TOKEN_QUERY, TOKEN_USER, TokenUser,
    },
    Storage::FileSystem::{
        CREATE_NEW, CreateFileW, FILE_ALL_ACCESS, FILE_ATTRIBUTE_NORMAL, FILE_SHARE_DELETE, FILE_SHARE_READ,
    },
    System::Threading::{GetCurrentProcess, OpenProcessToken},
};

/// Aligned, and larger than a user's identifier can be, with the list that holds it.
type Room = [u64; 32];
const ROOM: u32 = size_of::<Room>() as u32;

fn check(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// A new file that only this user can open.
pub fn create_private(path: &Path) -> io::Result<File> {
    // In the form that has no limit on its length.
    #[expect(clippy::disallowed_methods)]
    let folder = std::fs::canonicalize(path.parent().unwrap_or(path))?;
    let whole = folder.join(path.file_name().unwrap_or_default());
    let name: Vec<u16> = whole.as_os_str().encode_wide().chain([0]).collect();
    let (mut user, mut list, mut descriptor) = (Room::default(), Room::default(), SECURITY_DESCRIPTOR::default());
    let (list, descriptor) = (list.as_mut_ptr().cast::<ACL>(), (&raw mut descriptor).cast());
    // SAFETY: each pointer is to a local that outlives the calls, with its true size, and each handle is owned once.
    let handle = unsafe {
        let mut token = ptr::null_mut();
        check(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &mut token))?;
        let _closed_at_the_end = OwnedHandle::from_raw_handle(token);
        check(GetTokenInformation(token, TokenUser, user.as_mut_ptr().cast(), ROOM, &mut 0))?;
        check(InitializeAcl(list, ROOM, ACL_REVISION))?;
        check(AddAccessAllowedAce(
            list,
            ACL_REVISION,
            FILE_ALL_ACCESS,
            (*user.as_ptr().cast::<TOKEN_USER>()).User.Sid,
        ))?;
        check(InitializeSecurityDescriptor(descriptor, 1))?;
        check(SetSecurityDescriptorDacl(descriptor, 1, list, 0))?;
        check(SetSecurityDescriptorControl(descriptor, SE_DACL_PROTECTED, SE_DACL_PROTECTED))?;
        let length = size_of::<SECURITY_ATTRIBUTES>() as u32;
        let security = SECURITY_ATTRIBUTES { nLength: length, lpSecurityDescriptor: descriptor, bInheritHandle: 0 };
        let (shared, kind) = (FILE_SHARE_READ | FILE_SHARE_DELETE, FILE_ATTRIBUTE_NORMAL);
        let made = CreateFileW(name.as_ptr(), GENERIC_WRITE, shared, &security, CREATE_NEW, kind, ptr::null_mut());
        HandleOrInvalid::from_raw_handle(made)
    };
    OwnedHandle::try_from(handle).map(File::from).map_err(|_| io::Error::last_os_error())
}
